"
I am one process as clients see it: a thread that is running, suspended at a StliveStop, or ended. I keep the state and tell the clients; my StliveControl moves the process.
"
Class {
	#name : 'StliveSession',
	#superclass : 'Object',
	#instVars : [
		'id',
		'run',
		'process',
		'state',
		'stop',
		'stopJson',
		'value',
		'hasValue',
		'waiters',
		'wasShown',
		'wasListed',
		'isTerminating',
		'depthLimit',
		'control',
		'hasReported',
		'isBackground',
		'past'
	],
	#category : 'Stlive-Runs',
	#package : 'Stlive-Runs'
}

{ #category : 'instance creation' }
StliveSession class >> id: aString run: aRun [

	^ self new setId: aString run: aRun
]

{ #category : 'state' }
StliveSession >> announce [

	run output flush.
	self isQuiet ifFalse: [ self server broadcast: 'session' with: [ { 'session' -> self asJson } ] ]
]

{ #category : 'describing' }
StliveSession >> asJson [

	| json |
	json := Dictionary new.
	json
		at: 'id' put: id;
		at: 'run' put: run id;
		at: 'owner' put: run owner id;
		at: 'name' put: self name;
		at: 'state' put: state asString;
		at: 'stop' put: (past ifNil: [ stopJson ] ifNotNil: [ past asJson ]).
	hasValue ifTrue: [ json at: 'value' put: ((StlivePrinter limit: run printLimit keeper: run operation keeper) describe: value) ].
	(hasValue or: [ self isEnded and: [ self isRoot and: [ run operation notNil ] ] ]) ifTrue: [ run operation describeEndInto: json ].
	(self isRoot and: [ run operation notNil ]) ifFalse: [ json at: 'forked' put: true ].
	run record ifNotNil: [ json at: 'recorded' put: true ].
	run wasSteered ifTrue: [ json at: 'steered' put: true ].
	^ json
]

{ #category : 'accessing' }
StliveSession >> beBackground [
	"I am a process that serves on, so nobody waits for my end."

	isBackground := true
]

{ #category : 'state' }
StliveSession >> beListed [
	"A client knows of me, and so has to hear of my end."

	wasListed := true
]

{ #category : 'running' }
StliveSession >> checkEnd [

	process isTerminated ifTrue: [ self ended ]
]

{ #category : 'accessing' }
StliveSession >> control [

	^ control
]

{ #category : 'accessing' }
StliveSession >> depthLimit [

	^ depthLimit
]

{ #category : 'state' }
StliveSession >> ended [

	(self server critical: [ self isEnded or: [ state := #ended. false ] ]) ifTrue: [ ^ self ].
	control endStep; forgetFrames.
	self leavePast.
	stop ifNotNil: [
		stop release.
		stop := stopJson := nil ].
	self server servicesDo: [ :each | each sessionEnded: self ].
	(self isRoot or: [ wasShown | wasListed or: [ stopJson notNil ] ]) ifTrue: [ self announce ].
	hasReported := true.
	run checkEnd.
	self wakeWaiters
]

{ #category : 'testing' }
StliveSession >> hasReported [
	"Whether I have ended, and the clients have been told."

	^ hasReported
]

{ #category : 'testing' }
StliveSession >> hasValue [

	^ hasValue
]

{ #category : 'accessing' }
StliveSession >> id [

	^ id
]

{ #category : 'running' }
StliveSession >> interruptRecursion [

	depthLimit := depthLimit * 2.
	control interruptFor: 'recursion'
]

{ #category : 'testing' }
StliveSession >> isBackground [

	^ isBackground == true
]

{ #category : 'testing' }
StliveSession >> isEnded [

	^ state == #ended
]

{ #category : 'testing' }
StliveSession >> isFailure [
	"A run whose operation ended, and answered that it went badly."

	^ hasValue and: [ run operation isFailure: value ]
]

{ #category : 'testing' }
StliveSession >> isQuiet [

	^ run isQuiet and: [ self isRoot ]
]

{ #category : 'testing' }
StliveSession >> isRoot [

	^ run root == self
]

{ #category : 'testing' }
StliveSession >> isRunning [

	^ state == #running
]

{ #category : 'testing' }
StliveSession >> isSuspended [

	^ state == #suspended
]

{ #category : 'testing' }
StliveSession >> isTerminating [

	^ isTerminating
]

{ #category : 'testing' }
StliveSession >> isWorthKeeping [
	"For a rerun."

	^ wasShown and: [ run operation notNil ]
]

{ #category : 'past' }
StliveSession >> leavePast [

	past ifNotNil: [ past release ].
	past := nil
]

{ #category : 'describing' }
StliveSession >> name [

	^ self isRoot & run operation notNil
		  ifTrue: [ run title ]
		  ifFalse: [ 'process ' , process name asString trimBoth ]
]

{ #category : 'state' }
StliveSession >> noteStop: aStop [

	aStop isFailure ifTrue: [ run noteFailure: aStop ].
	stopJson := aStop asJson
]

{ #category : 'waiting' }
StliveSession >> outcomeOf: aBlock within: millisecondsOrNil [
	"Evaluate aBlock, which sets me going, and answer where I come to rest."

	| wait ownText json |
	wait := [ self waitForRestAfter: aBlock within: millisecondsOrNil ].
	self isRoot ifTrue: [ wait value ] ifFalse: [ ownText := run output textOf: process during: wait ].
	json := Dictionary new.
	json
		at: 'session' put: self asJson;
		at: 'fix_verified' put: run verifiesFix;
		at: 'output' put: (ownText ifNil: [ run output takeText ]);
		at: 'warnings' put: run output takeWarnings.
	(hasValue and: [ self isRoot ]) ifTrue: [ json at: 'left_running' put: (StliveProcesses current namesLeftBy: run) ].
	^ json
]

{ #category : 'past' }
StliveSession >> past [
	"The earlier stop that clients are shown, or nil."

	^ past
]

{ #category : 'accessing' }
StliveSession >> process [

	^ process
]

{ #category : 'initialization' }
StliveSession >> process: aProcess [

	process := aProcess.
	run runs register: self
]

{ #category : 'events' }
StliveSession >> reportFailure: aStop [
	"I go on, so the clients get it as output."

	run noteFailure: aStop.
	run output
		flush;
		send: aStop headline , (aStop firstApplicationFrame ifNil: [ '' ] ifNotNil: [ :frame | String lf , '  in ' , frame label ]) , String lf
		as: 'warning'
]

{ #category : 'state' }
StliveSession >> resumed [

	self leavePast.
	self server servicesDo: [ :each | each sessionResuming: self ].
	self server critical: [
		self stop release.
		stop := stopJson := nil.
		state := #running ].
	self announce
]

{ #category : 'accessing' }
StliveSession >> run [

	^ run
]

{ #category : 'running' }
StliveSession >> run: anOperation [

	[
	value := anOperation value.
	hasValue := true ] ensure: [ self server privileged: [ self ended ] ]
]

{ #category : 'accessing' }
StliveSession >> server [

	^ run server
]

{ #category : 'initialization' }
StliveSession >> setId: aString run: aRun [

	id := aString.
	run := aRun.
	state := #running.
	waiters := #(  ).
	hasValue := hasReported := wasShown := wasListed := isTerminating := false.
	depthLimit := StliveStack depthLimit.
	control := StliveControl for: self
]

{ #category : 'past' }
StliveSession >> showPast: aStopOrNil [
	"nil goes back to the present. The process stays where it is."

	self leavePast.
	past := aStopOrNil.
	self announce; wakeWaiters
]

{ #category : 'past' }
StliveSession >> shownStop [

	^ past ifNil: [ self stop ]
]

{ #category : 'waiting' }
StliveSession >> signalAtRest: aSemaphore [
	"Once, when I next stop or end."

	self server critical: [ waiters := waiters copyWith: aSemaphore ]
]

{ #category : 'accessing' }
StliveSession >> stop [

	self isSuspended ifFalse: [
		StliveError code: 'not_suspended' message: id , (self isEnded
					 ifTrue: [ ' has ended. Rerun it to run its operation again.' ]
					 ifFalse: [ ' is running. Pause it first.' ]) ].
	^ stop
]

{ #category : 'state' }
StliveSession >> suspendedAt: aStop [

	self noteStop: aStop.
	run operation ifNotNil: [ :operation | operation noteSuspension: aStop ].
	stop := aStop.
	state := #suspended.
	wasShown := true.
	self server servicesDo: [ :each | each sessionSuspended: self ].
	self announce; wakeWaiters.
	run runs evictBeyondLimit
]

{ #category : 'running' }
StliveSession >> terminate [
	"Unwind blocks get two seconds. Neither of the signals proves the end: a stop that was just being announced wakes the waiters too, and Pharo's #terminate returns early when an unwind block fails."

	| done deadline |
	self isEnded ifTrue: [ ^ self ].
	isTerminating := true.
	done := Semaphore new.
	control endStep.
	process priority >= self server guardPriority & self isRunning ifTrue: [ process priority: self server runPriority ].
	self server fork: [ process terminate. done signal ] named: 'unwinder' at: self server guardPriority.
	self signalAtRest: done.
	deadline := Time millisecondClockValue + 2000.
	[ process isTerminated or: [ self hasReported or: [
		  Time millisecondClockValue > (self isEnded ifTrue: [ deadline + 2000 ] ifFalse: [ deadline ]) ] ] ] whileFalse: [ done waitTimeoutMilliseconds: 10 ].
	(process isTerminated or: [ self hasReported ]) ifFalse: [ self server critical: [ process suspend ] ].
	self ended
]

{ #category : 'waiting' }
StliveSession >> waitForRestAfter: aBlock within: millisecondsOrNil [
	"When the time is up I am interrupted."

	| rest |
	rest := Semaphore new.
	self signalAtRest: rest.
	aBlock value.
	millisecondsOrNil ifNil: [ ^ rest wait ].
	(rest waitTimeoutMilliseconds: millisecondsOrNil) ifTrue: [
		control interruptFor: 'timeout'.
		rest waitTimeoutMilliseconds: 10000 ]
]

{ #category : 'waiting' }
StliveSession >> wakeWaiters [

	| woken |
	self server critical: [
		woken := waiters.
		waiters := #(  ) ].
	woken do: [ :each | each signal ]
]
