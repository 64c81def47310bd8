"
I am one reason why a test did not pass: mostly a StliveStop, at which the process need not have stopped, and otherwise a message.
"
Class {
	#name : 'StliveTestFailure',
	#superclass : 'Object',
	#instVars : [
		'outcome',
		'message',
		'stop',
		'json',
		'cause',
		'wasStopped'
	],
	#category : 'Stlive-Testing',
	#package : 'Stlive-Testing'
}

{ #category : 'instance creation' }
StliveTestFailure class >> outcome: anOutcome message: aString [

	^ self new setOutcome: anOutcome message: aString stop: nil
]

{ #category : 'instance creation' }
StliveTestFailure class >> outcome: anOutcome stop: aStop [

	^ self new setOutcome: anOutcome message: nil stop: aStop
]

{ #category : 'instance creation' }
StliveTestFailure class >> stop: aStop [

	^ self outcome: ({ 'assertion' -> 'failed'. 'timeout' -> 'timeout' } asDictionary at: aStop reason ifAbsent: [ 'error' ]) stop: aStop
]

{ #category : 'accessing' }
StliveTestFailure >> beStopped [

	wasStopped := true
]

{ #category : 'accessing' }
StliveTestFailure >> causeIn: aTest [
	"Failures have one cause if the same kind of exception comes from the same place in the user's code."

	^ cause ifNil: [ outcome , ' ' , aTest id ]
]

{ #category : 'describing' }
StliveTestFailure >> describeForDebuggerIn: aTest [
	"While the stack is still there: the test may yet change the objects. The stop itself goes with the session."

	self message.
	json := [ self detailsIn: aTest ] on: Error do: [ nil ]
]

{ #category : 'describing' }
StliveTestFailure >> describeIn: aTest [
	"While the stack is still there. If that fails, I am left with a message."

	stop ifNil: [ ^ self ].
	[
	json := self detailsIn: aTest.
	json at: 'stop' put: stop asJson.
	StliveHost current encode: json.
	cause := self place ]
		on: Error
		do: [ :error |
			message := 'It ended on ' , (stop exception ifNil: [ stop reason ] ifNotNil: [ :raised | raised class name ]) , ', which stlive cannot describe (' , error class name , ').'.
			stop release.
			stop := json := nil ]
]

{ #category : 'describing' }
StliveTestFailure >> describeInto: aDictionary [

	json ifNil: [ aDictionary at: 'message' put: message ] ifNotNil: [ aDictionary addAll: json ]
]

{ #category : 'private' }
StliveTestFailure >> detailsIn: aTest [

	| frame |
	frame := aTest testCase ifNotNil: [ stop detectFrame: [ :each | aTest isRunIn: each method ] ].
	^ { 'test_frame' -> (frame ifNotNil: [ frame asJson ]). 'inequality' -> (StliveInequality jsonAt: stop) } asDictionary
]

{ #category : 'describing' }
StliveTestFailure >> message [

	^ message ifNil: [ message := stop exception ifNotNil: [ stop headline ] ]
]

{ #category : 'accessing' }
StliveTestFailure >> outcome [

	^ outcome
]

{ #category : 'private' }
StliveTestFailure >> place [

	| frame |
	frame := stop firstApplicationFrame ifNil: [ ^ nil ].
	stop exception ifNil: [ ^ stop reason , ' ' , (stop reason = 'recursion' ifTrue: [ stop cycle sorted printString ] ifFalse: [ frame label ]) ].
	^ stop exception class name , ' ' , frame label , ' ' , (stop rangeOf: frame context) first printString
]

{ #category : 'private' }
StliveTestFailure >> setOutcome: anOutcome message: aString stop: aStop [

	outcome := anOutcome.
	message := aString.
	stop := aStop.
	wasStopped := false
]

{ #category : 'accessing' }
StliveTestFailure >> stop [

	^ stop
]

{ #category : 'testing' }
StliveTestFailure >> wasStopped [

	^ wasStopped
]
