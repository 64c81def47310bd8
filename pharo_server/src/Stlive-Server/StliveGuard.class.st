"
I evaluate user code that the server needs an answer from, such as #printOn:, in a process of its own and for a limited time. Whatever that code does, my caller goes on.
"
Class {
	#name : 'StliveGuard',
	#superclass : 'Object',
	#instVars : [
		'worker',
		'done'
	],
	#category : 'Stlive-Server',
	#package : 'Stlive-Server'
}

{ #category : 'evaluating' }
StliveGuard class >> value: aBlock within: milliseconds ifFailed: errorBlock ifStuck: stuckBlock [
	"errorBlock gets a description of the exception."

	^ self new value: aBlock within: milliseconds ifFailed: errorBlock ifStuck: stuckBlock
]

{ #category : 'private' }
StliveGuard >> abandon [
	"Unwinding runs more user code, so it happens far down, and is given up if it does not end."

	| server |
	server := StliveServer current.
	worker suspend.
	server fork: [ worker terminate ] named: 'unwinder' at: server runPriority.
	server fork: [ (Delay forMilliseconds: 2000) wait. worker suspend ] named: 'undertaker'
]

{ #category : 'private' }
StliveGuard >> isStuckAfter: milliseconds [
	"Endless recursion is not given the whole time: it would take hundreds of megabytes."

	| deadline |
	deadline := Time millisecondClockValue + milliseconds.
	[ done waitTimeoutMilliseconds: 20 ] whileTrue: [
		(Time millisecondClockValue >= deadline or: [ StliveExecution current is: worker deeperThan: StliveStack depthLimit ])
			ifTrue: [ ^ true ] ].
	^ false
]

{ #category : 'private' }
StliveGuard >> start: aBlock [

	worker := StliveRole newServerProcess: [
		          aBlock value.
		          done signal ].
	worker name: 'stlive guard'; priority: StliveServer current guardPriority; resume
]

{ #category : 'evaluating' }
StliveGuard >> value: aBlock within: milliseconds ifFailed: errorBlock ifStuck: stuckBlock [

	| answer failure |
	done := Semaphore new.
	self start: [
		[ answer := aBlock value ]
			on: Exception
			do: [ :exception |
				((exception isKindOf: Notification) or: [ exception isKindOf: Warning ]) ifTrue: [ exception resume: nil ].
				failure := [ exception description ] on: Exception do: [ exception class name ] ] ].
	(self isStuckAfter: milliseconds) ifTrue: [
		self abandon.
		^ stuckBlock value ].
	^ failure ifNil: [ answer ] ifNotNil: [ errorBlock value: failure ]
]
