"
I am the processes that a test has forked, as the process monitor of its execution environment knows them.
The monitor holds one that fails, fails the test for it at the end, and then terminates them all. While someone debugs the test, a failure has to stop at once, and a stopped process has to stay.
"
Class {
	#name : 'StliveTestForks',
	#superclass : 'Object',
	#instVars : [
		'monitor'
	],
	#category : 'Stlive-Testing',
	#package : 'Stlive-Testing'
}

{ #category : 'instance creation' }
StliveTestForks class >> of: anEnvironment [

	^ self new setMonitor: anEnvironment processMonitor
]

{ #category : 'running' }
StliveTestForks >> forgetFailureOf: aProcess [

	monitor testFailures removeKey: aProcess ifAbsent: [  ]
]

{ #category : 'accessing' }
StliveTestForks >> heldFailures [
	"From each process that is held to its exception. One that is on its way to a stop may be suspended for a moment too."

	monitor shouldSuspendBackgroundFailures ifFalse: [ ^ #(  ) ].
	^ monitor testBackgroundFailures associations asArray
		  select: [ :each | each key isSuspended and: [ each value isKindOf: UnhandledError ] ]
		  thenCollect: [ :each | each key -> each value exception ]
]

{ #category : 'running' }
StliveTestForks >> holdFailures: aBoolean [

	monitor shouldSuspendBackgroundFailures: aBoolean
]

{ #category : 'testing' }
StliveTestForks >> includes: aProcess [

	^ monitor isEnabled and: [ monitor testFailures includesKey: aProcess ]
]

{ #category : 'running' }
StliveTestForks >> releaseFailures [
	"Each goes on to its stop."

	| held |
	held := self heldFailures.
	self holdFailures: false.
	held do: [ :each |
		self spare: each key.
		each key resume ]
]

{ #category : 'private' }
StliveTestForks >> setMonitor: aMonitor [

	monitor := aMonitor
]

{ #category : 'running' }
StliveTestForks >> spare: aProcess [

	monitor forkedProcesses remove: aProcess ifAbsent: [  ]
]
