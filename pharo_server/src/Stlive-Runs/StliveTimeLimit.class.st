"
I am one call of #valueWithin:onTimeout: whose clock has been taken from its watchdog. I count only the time in which no debugger holds its run up.
"
Class {
	#name : 'StliveTimeLimit',
	#superclass : 'Object',
	#instVars : [
		'frame',
		'process',
		'run',
		'left',
		'expiry'
	],
	#category : 'Stlive-Runs',
	#package : 'Stlive-Runs'
}

{ #category : 'instance creation' }
StliveTimeLimit class >> of: aContext in: aProcess of: aRun [
	"nil if aContext has no clock that runs."

	^ (StliveExecution current holdTimeLimitOf: aContext) ifNotNil: [ :held |
		  self new setFrame: aContext process: aProcess run: aRun left: held key expiry: held value ]
]

{ #category : 'counting' }
StliveTimeLimit >> count: milliseconds [
	"Answer whether I am over."

	(frame isDead or: [ process isTerminated ]) ifTrue: [ ^ true ].
	self isHeldUp ifTrue: [ ^ false ].
	(left := left - milliseconds) > 0 ifTrue: [ ^ false ].
	expiry value.
	^ true
]

{ #category : 'testing' }
StliveTimeLimit >> isHeldUp [
	"A process may be waiting for another of its run. If that one has failed, though, it would not have come without a debugger either."

	(self runsServerCode: process) ifTrue: [ ^ true ].
	^ run runs sessions anySatisfy: [ :each |
		  each run == run and: [
			  each isSuspended ifTrue: [ each stop isFailure not ] ifFalse: [ each isRunning and: [ self runsServerCode: each process ] ] ] ]
]

{ #category : 'testing' }
StliveTimeLimit >> runsServerCode: aProcess [

	^ aProcess notNil and: [ (StliveExecution current valueOf: StliveRole in: aProcess) notNil ]
]

{ #category : 'initialization' }
StliveTimeLimit >> setFrame: aContext process: aProcess run: aRun left: milliseconds expiry: aBlock [

	frame := aContext.
	process := aProcess.
	run := aRun.
	left := milliseconds.
	expiry := aBlock
]
