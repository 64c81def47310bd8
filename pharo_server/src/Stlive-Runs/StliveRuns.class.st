"
I hold the runs, their sessions and their owners. While a run is active I watch it: for processes that have ended, and for endless recursion.

Sessions are bounded. Beyond the limits the oldest ended ones are forgotten, and the shell's oldest suspended ones are terminated.
"
Class {
	#name : 'StliveRuns',
	#superclass : 'StliveService',
	#instVars : [
		'last',
		'sessions',
		'byProcess',
		'active',
		'ending',
		'owners',
		'shell',
		'wake'
	],
	#category : 'Stlive-Runs',
	#package : 'Stlive-Runs'
}

{ #category : 'accessing' }
StliveRuns class >> transientClasses [

	^ { StliveTranscript. StliveRun. StliveSession }
]

{ #category : 'runs' }
StliveRuns >> active [

	^ active
]

{ #category : 'sessions' }
StliveRuns >> activeSession [

	^ self sessionFor: Processor activeProcess in: StliveCurrentRun value
]

{ #category : 'transcript' }
StliveRuns >> captureTranscript [

	(Transcript isKindOf: StliveTranscript) ifFalse: [
		Smalltalk globals at: #Transcript put: (StliveTranscript replacing: Transcript) ]
]

{ #category : 'private' }
StliveRuns >> checkDepthOf: aProcess in: aRun [

	| session |
	session := self sessionOf: aProcess.
	(session notNil and: [ session isRunning not ]) ifTrue: [ ^ self ].
	(StliveExecution current is: aProcess deeperThan: (session ifNil: [ StliveStack depthLimit ] ifNotNil: [ session depthLimit ]))
		ifTrue: [ (self sessionFor: aProcess in: aRun) interruptRecursion ]
]

{ #category : 'events' }
StliveRuns >> connectionClosed: aConnection [

	| owner |
	owner := server critical: [ owners removeKey: aConnection ifAbsent: [ nil ] ].
	owner ifNil: [ ^ self ].
	server servicesDo: [ :each | each ownerLeft: owner ].
	active do: [ :each |
		each owner == owner ifTrue: [ owner keepsRuns ifTrue: [ each owner: shell ] ifFalse: [ each terminate ] ] ]
]

{ #category : 'runs' }
StliveRuns >> ended: aRun [

	server critical: [ active := active copyWithout: aRun ].
	server servicesDo: [ :each | each runEnded: aRun ]
]

{ #category : 'limits' }
StliveRuns >> endedLimit [

	^ 200
]

{ #category : 'sessions' }
StliveRuns >> evictBeyondLimit [

	| suspended |
	sessions size <= self suspendedLimit ifTrue: [ ^ self ].
	suspended := self sessions select: [ :each | each isSuspended and: [ each run owner == shell ] ].
	suspended size > self suspendedLimit ifTrue: [ server fork: [ suspended first terminate ] named: 'eviction' ]
]

{ #category : 'initialization' }
StliveRuns >> initialize [

	super initialize.
	last := 0.
	sessions := OrderedCollection new.
	byProcess := IdentityDictionary new.
	owners := IdentityDictionary new.
	active := ending := #(  ).
	shell := StliveOwner id: 'shell'.
	wake := Semaphore new
]

{ #category : 'sessions' }
StliveRuns >> letEndingProcessesFinish [
	"Before objects are counted. A client hears of an end while the process still has its last frames, and their objects would pass for live data."

	| deadline |
	deadline := Time millisecondClockValue + 2000.
	[ self stillEnding notEmpty and: [ Time millisecondClockValue < deadline ] ] whileTrue: [
		server servicesDo: [ :each | each aboutToCountObjects ].
		(Delay forMilliseconds: 1) wait ].
	ending := #(  )
]

{ #category : 'private' }
StliveRuns >> lookAt: someRuns and: someSessions [

	server servicesDo: [ :each | each watchRuns ].
	someSessions do: [ :each | each checkEnd ].
	someRuns do: [ :run |
		run processes do: [ :each | self checkDepthOf: each in: run ].
		run checkEnd ]
]

{ #category : 'private' }
StliveRuns >> lookThoroughly: aBoolean [
	"What is suspended can only be terminated by other code, which is rare; and there may be much of it."

	| known |
	known := server critical: [ byProcess values ].
	aBoolean
		ifTrue: [ self lookAt: active and: known ]
		ifFalse: [ self lookAt: (active reject: [ :each | each isAtRest ]) and: (known reject: [ :each | each isSuspended ]) ]
]

{ #category : 'owners' }
StliveRuns >> newOwnerFor: aConnection [

	^ server critical: [ owners at: aConnection ifAbsentPut: [ StliveOwner id: (self nextId: 'own') ] ]
]

{ #category : 'runs' }
StliveRuns >> newRunOf: anOperation owner: anOwner [
	"Answer a run that is ready to #start."

	anOperation prepare.
	^ StliveRun of: anOperation owner: anOwner in: self
]

{ #category : 'sessions' }
StliveRuns >> newSessionFor: aRun [

	^ server critical: [ sessions add: (StliveSession id: (self nextId: 'dbg') run: aRun) ]
]

{ #category : 'private' }
StliveRuns >> nextId: aPrefix [

	last := last + 1.
	^ aPrefix , '-' , server epoch , '-' , last printString
]

{ #category : 'runs' }
StliveRuns >> outcomeOf: aBlock titled: aString within: milliseconds [
	"Run user code for the server, and answer the outcome. A failure stays as a session of the shell."

	| run |
	run := self newRunOf: (StliveBlockOperation titled: aString do: aBlock) owner: shell.
	^ run root outcomeOf: [ run start ] within: milliseconds
]

{ #category : 'owners' }
StliveRuns >> ownerOf: aConnection [

	^ server critical: [ owners at: aConnection ifAbsent: [ shell ] ]
]

{ #category : 'owners' }
StliveRuns >> owners [

	^ server critical: [ owners values copyWith: shell ]
]

{ #category : 'sessions' }
StliveRuns >> register: aSession [

	server critical: [ byProcess at: aSession process put: aSession ]
]

{ #category : 'transcript' }
StliveRuns >> releaseTranscript [

	(Transcript isKindOf: StliveTranscript) ifTrue: [ Smalltalk globals at: #Transcript put: Transcript original ]
]

{ #category : 'sessions' }
StliveRuns >> sessionAt: anId [
	"A run's first session stands for the run, also after it has ended itself."

	active do: [ :each | each id = anId ifTrue: [ ^ each root ] ].
	^ self sessions detect: [ :each | each id = anId ] ifNone: [
		  StliveError code: 'stale_ref' message: anId , ((anId beginsWith: 'dbg-' , server epoch , '-')
					   ifTrue: [ ' has ended and is no longer kept, or was evicted by newer sessions.' ]
					   ifFalse: [ ' is not a session of this run of the image.' ]) , ' Run the code again.' ]
]

{ #category : 'sessions' }
StliveRuns >> sessionEnded: aSession [

	server critical: [
		byProcess removeKey: aSession process ifAbsent: [  ].
		ending := self stillEnding copyWith: aSession process.
		aSession isWorthKeeping ifFalse: [ ^ sessions remove: aSession ifAbsent: [  ] ].
		(sessions count: [ :each | each isEnded ]) > self endedLimit ifTrue: [
			sessions remove: (sessions detect: [ :each | each isEnded ]) ] ]
]

{ #category : 'sessions' }
StliveRuns >> sessionFor: aProcess in: aRunOrNil [
	"A forked process gets a session only when it needs one, and one that no run forked gets a run too."

	^ server critical: [
		  (self sessionOf: aProcess) ifNil: [
			  (aRunOrNil notNil and: [ aRunOrNil isOver not ])
				  ifTrue: [ (self newSessionFor: aRunOrNil) process: aProcess ]
				  ifFalse: [
					  | run |
					  run := StliveRun of: nil owner: shell in: self.
					  run root process: aProcess.
					  self started: run.
					  run root ] ] ]
]

{ #category : 'sessions' }
StliveRuns >> sessionOf: aProcess [

	^ server critical: [ byProcess at: aProcess ifAbsent: [ nil ] ]
]

{ #category : 'sessions' }
StliveRuns >> sessions [

	^ server critical: [ sessions asArray ]
]

{ #category : 'owners' }
StliveRuns >> shell [

	^ shell
]

{ #category : 'lifecycle' }
StliveRuns >> start [

	self captureTranscript.
	server fork: [ self watch ] named: 'watchdog'
]

{ #category : 'runs' }
StliveRuns >> started: aRun [

	server critical: [ active := active copyWith: aRun ].
	active size = 1 ifTrue: [ wake signal ]
]

{ #category : 'private' }
StliveRuns >> stillEnding [
	"The processes of ended sessions that have something left to do."

	^ ending reject: [ :each | each isTerminated or: [ (server service: StliveProcesses) isSuspended: each ] ]
]

{ #category : 'lifecycle' }
StliveRuns >> stop [
	"A step that is under way has traps in the user's blocks."

	sessions do: [ :each | each control endStep ].
	self releaseTranscript
]

{ #category : 'limits' }
StliveRuns >> suspendedLimit [

	^ 100
]

{ #category : 'private' }
StliveRuns >> watch [

	[ true ] whileTrue: [
		1 to: 20 do: [ :tick |
			active ifEmpty: [ wake wait ].
			(Delay forMilliseconds: 50) wait.
			[ self lookThoroughly: tick = 20 ] on: Error do: [ :error | server log: 'watchdog: ' , error description ] ] ]
]
