"
I execute one message send, and stop before the next.
"
Class {
	#name : 'StliveStepSend',
	#superclass : 'StliveStepOver',
	#instVars : [
		'hasSent'
	],
	#category : 'Stlive-Debugger',
	#package : 'Stlive-Debugger'
}

{ #category : 'simulating' }
StliveStepSend >> check: aContext with: aCodeMap [

	super check: aContext with: aCodeMap.
	(self stepsThrough: aContext) ifFalse: [ ^ self ].
	(aCodeMap sendAt: aContext pc) ifNotNil: [ :send |
		hasSent ifTrue: [ self stopIn: aContext for: reason before: send value ].
		hasSent := true ]
]

{ #category : 'simulating' }
StliveStepSend >> reached: aStatementRange in: aContext [
	"Only sends count."
]

{ #category : 'starting' }
StliveStepSend >> startAt: aStop [

	super startAt: aStop.
	"A frame below the top, or an interrupted one, is in the middle of a send."
	hasSent := aStop isAimed not
]

{ #category : 'starting' }
StliveStepSend >> startIn: aContext [

	super startIn: aContext.
	hasSent := false
]
