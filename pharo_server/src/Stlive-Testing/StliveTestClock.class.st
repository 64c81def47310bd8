"
I hold tests to their time limits, in place of the watchdog of one TestExecutionEnvironment. Like that, I signal TestTookTooMuchTime in the test's process. Unlike that, I never do so while the process holds a lock of the server's, I leave a test alone once someone debugs it, and I can replace the default limit.
The environment signals its watchdog's semaphore when a test starts, sets a limit or ends. So I take the place of that semaphore.
"
Class {
	#name : 'StliveTestClock',
	#superclass : 'Object',
	#instVars : [
		'environment',
		'completedIndex',
		'session',
		'replacement',
		'limit',
		'isOff',
		'deadline',
		'idleSince',
		'expiries',
		'alarm',
		'wakeAt',
		'watchdog',
		'onStart',
		'extensions',
		'recordSize'
	],
	#category : 'Stlive-Testing',
	#package : 'Stlive-Testing'
}

{ #category : 'instance creation' }
StliveTestClock class >> for: anEnvironment in: aSession limit: millisecondsOrNil [
	"The limit replaces each class's default, and 0 means none at all."

	^ self new setEnvironment: anEnvironment session: aSession limit: millisecondsOrNil
]

{ #category : 'private' }
StliveTestClock >> expire [

	| process |
	self isExcusedByRecording ifTrue: [ ^ self restart ].
	process := session process.
	(session control canStop: process) ifFalse: [ ^ self ].
	expiries := expiries + 1.
	self restart.
	process isSuspended ifFalse: [ process signalException: TestTookTooMuchTime new ]
]

{ #category : 'private' }
StliveTestClock >> isExcusedByRecording [
	"Recording slows a busy test up to thirtyfold, and one that waits not at all. The test might have been too slow anyway, so the run no longer proves anything."

	| record before |
	record := session run record ifNil: [ ^ false ].
	before := recordSize.
	recordSize := record size.
	(recordSize - before > 1000 and: [ (extensions := extensions + 1) < 30 ]) ifFalse: [ ^ false ].
	session run beSteered.
	^ true
]

{ #category : 'testing' }
StliveTestClock >> isInManagedRun [

	^ limit notNil
]

{ #category : 'testing' }
StliveTestClock >> isOff [

	^ isOff
]

{ #category : 'testing' }
StliveTestClock >> isOverdueIn: aTestOrNil [
	"Whether the process has to be stopped by force. It may swallow the exception, and SUnit sets no limit outside a managed run."

	| now |
	(isOff or: [ replacement = 0 ]) ifTrue: [ ^ false ].
	now := Time millisecondClockValue.
	deadline ifNotNil: [ ^ expiries >= 3 or: [ now - deadline > 5000 ] ].
	^ now - idleSince > ((aTestOrNil ifNotNil: [ replacement ]) ifNil: [ self unmanagedLimit ])
]

{ #category : 'running' }
StliveTestClock >> reset [
	"Before and after each test."

	idleSince := Time millisecondClockValue.
	deadline := limit := nil.
	isOff := false.
	expiries := extensions := 0.
	recordSize := session run record ifNil: [ 0 ] ifNotNil: [ :record | record size ]
]

{ #category : 'private' }
StliveTestClock >> restart [

	(isOff or: [ replacement = 0 ]) ifTrue: [ ^ self ].
	deadline := Time millisecondClockValue + limit.
	(wakeAt isNil or: [ deadline < wakeAt ]) ifTrue: [ alarm signal ]
]

{ #category : 'private' }
StliveTestClock >> setEnvironment: anEnvironment session: aSession limit: millisecondsOrNil [

	environment := anEnvironment.
	session := aSession.
	replacement := millisecondsOrNil.
	alarm := Semaphore new.
	self reset
]

{ #category : 'running' }
StliveTestClock >> signal [

	| isStart |
	(environment instVarAt: completedIndex) ifTrue: [
		idleSince := Time millisecondClockValue.
		^ deadline := limit := nil ].
	isStart := limit isNil.
	limit := (isStart ifTrue: [ replacement ]) ifNil: [ environment maxTimeForTest asMilliSeconds ].
	self restart.
	isStart ifTrue: [ onStart value ]
]

{ #category : 'running' }
StliveTestClock >> startThenEachTest: aBlock [
	"aBlock is evaluated when a managed run starts."

	onStart := aBlock.
	completedIndex := environment class allInstVarNames indexOf: #testCompleted.
	environment instVarNamed: #watchDogSemaphore put: self.
	watchdog := session server fork: [ [ self watch ] repeat ] named: 'test clock' at: Processor timingPriority - 1
]

{ #category : 'running' }
StliveTestClock >> stop [

	watchdog ifNotNil: [ watchdog terminate ]
]

{ #category : 'running' }
StliveTestClock >> turnOff [
	"For the rest of this test."

	isOff := true.
	deadline := nil
]

{ #category : 'accessing' }
StliveTestClock >> unmanagedLimit [

	^ 300000
]

{ #category : 'private' }
StliveTestClock >> watch [
	"A new test mostly has a later deadline than the last, and then I sleep on."

	wakeAt := deadline.
	wakeAt ifNil: [ ^ alarm wait ].
	alarm waitTimeoutMilliseconds: ((wakeAt - Time millisecondClockValue) ceiling min: self unmanagedLimit max: 1).
	(deadline notNil and: [ Time millisecondClockValue >= deadline ]) ifTrue: [ self expire ]
]
