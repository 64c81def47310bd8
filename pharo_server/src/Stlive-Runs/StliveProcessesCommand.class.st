"
I list the application's processes.
"
Class {
	#name : 'StliveProcessesCommand',
	#superclass : 'StliveCommand',
	#category : 'Stlive-Runs',
	#package : 'Stlive-Runs'
}

{ #category : 'accessing' }
StliveProcessesCommand class >> op [

	^ 'processes'
]

{ #category : 'executing' }
StliveProcessesCommand >> execute [

	| processes first |
	processes := StliveProcesses current live reject: [ :each | (StliveRuns current sessionOf: each) ifNil: [ false ] ifNotNil: [ :session | session isQuiet ] ].
	first := (self at: 'offset') min: processes size.
	^ { 'total' -> processes size.
	  'items' -> ((processes copyFrom: first + 1 to: (first + (self at: 'limit') min: processes size)) collect: [ :each | self jsonOf: each ]) } asDictionary
]

{ #category : 'private' }
StliveProcessesCommand >> jsonOf: aProcess [

	| session |
	session := StliveRuns current sessionOf: aProcess.
	^ { 'id' -> (StliveProcesses current idOf: aProcess).
	  'name' -> (StliveProcesses current nameOf: aProcess).
	  'state' -> (self stateOf: aProcess in: session).
	  'priority' -> ((StliveExecution current valueOf: StliveRole in: aProcess) ifNil: [ aProcess priority ] ifNotNil: [ :lifted | nil ]).
	  'method' -> (StliveProcesses current placeOf: aProcess).
	  'session' -> (session ifNotNil: [ session id ]) } asDictionary
]

{ #category : 'private' }
StliveProcessesCommand >> stateOf: aProcess in: aSessionOrNil [

	((StliveProcesses current isSuspended: aProcess) or: [ aSessionOrNil notNil and: [ aSessionOrNil isSuspended ] ]) ifTrue: [ ^ 'suspended' ].
	^ (aProcess suspendingList isKindOf: Semaphore) ifTrue: [ 'waiting' ] ifFalse: [ 'running' ]
]
