"
I count how often one statement begins. My first hit in a test puts me on a list, so that the test's end need not look at every counter. What the server runs, as when it prints a failure, does not begin a count.
"
Class {
	#name : 'StliveStatementCounter',
	#superclass : 'StliveHook',
	#instVars : [
		'range',
		'log',
		'next',
		'pending',
		'total',
		'number'
	],
	#category : 'Stlive-Coverage',
	#package : 'Stlive-Coverage'
}

{ #category : 'instance creation' }
StliveStatementCounter class >> at: aRange number: anInteger log: anArray [

	^ self new setRange: aRange number: anInteger log: anArray
]

{ #category : 'hitting' }
StliveStatementCounter >> hitIn: aContext [

	pending == 0 ifTrue: [
		StliveRole value == nil ifFalse: [ ^ self ].
		"Another process may have come in meanwhile."
		pending == 0 ifTrue: [
			next := log at: 1.
			log at: 1 put: self ] ].
	pending := pending + 1
]

{ #category : 'hitting' }
StliveStatementCounter >> leaveLogCounting: aBoolean [
	"Answer the counter that was hit before me."

	| earlier |
	earlier := next.
	next := nil.
	aBoolean ifTrue: [ total := total + pending ].
	pending := 0.
	^ earlier
]

{ #category : 'accessing' }
StliveStatementCounter >> number [

	^ number
]

{ #category : 'accessing' }
StliveStatementCounter >> range [

	^ range
]

{ #category : 'initialization' }
StliveStatementCounter >> setRange: aRange number: anInteger log: anArray [

	range := aRange.
	number := anInteger.
	log := anArray.
	pending := total := 0
]

{ #category : 'accessing' }
StliveStatementCounter >> slotName [

	^ nil
]

{ #category : 'accessing' }
StliveStatementCounter >> total [

	^ total
]
