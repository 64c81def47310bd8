"
I am a plain run of tests: I gather the results, group the failures by cause, and keep a suspended session for each of the first causes.
One run's process works through the tests. When it stays behind as a kept session, or has to be ended, a new one goes on with the rest.
A suspended test has not cleaned up. If it has anything to clean up, I let it, and run it once more after the others to get its session.
"
Class {
	#name : 'StliveTrials',
	#superclass : 'Object',
	#instVars : [
		'request',
		'keep',
		'suites',
		'run',
		'first',
		'last',
		'causes',
		'kept',
		'postponed',
		'repeated',
		'unclosed',
		'failedIds',
		'failedSuites',
		'isClosing',
		'awaited',
		'observers'
	],
	#category : 'Stlive-Testing',
	#package : 'Stlive-Testing'
}

{ #category : 'accessing' }
StliveTrials class >> failedIds [
	"Of the tests that failed when they last ran."

	^ StliveStore at: 'failed tests' ifAbsentPut: [ Set new ]
]

{ #category : 'instance creation' }
StliveTrials class >> of: someSuites request: aDictionary observers: someObservers [

	^ self new setSuites: someSuites request: aDictionary observers: someObservers
]

{ #category : 'running' }
StliveTrials >> abandon [
	"End the process, and report nothing more of the test that it is in."

	run operation runner detachTo: run operation.
	run terminate
]

{ #category : 'accessing' }
StliveTrials >> awaitedSession [
	"The one that I have just kept, which may still be on its way to its stop."

	^ awaited
]

{ #category : 'running' }
StliveTrials >> beginClosing [
	"What is left is to tear down the suites that stayed open."

	suites do: [ :each | each pendingTests do: [ :test | test beChosen: false ] ].
	suites addAll: unclosed.
	unclosed := OrderedCollection new.
	repeated := nil.
	isClosing := true.
	observers do: [ :each | each runCloses ]
]

{ #category : 'running' }
StliveTrials >> beginRepeat [
	"Answer whether there is a postponed failure to repeat."

	| next |
	postponed ifEmpty: [ ^ false ].
	next := postponed removeFirst.
	repeated := next key.
	unclosed addAll: suites.
	suites := (StliveTestFinder new existingSuitesFor: { next value id }) asOrderedCollection.
	^ true
]

{ #category : 'accessing' }
StliveTrials >> first [
	"A head that holds no result."

	^ first
]

{ #category : 'private' }
StliveTrials >> groupOf: anAttempt [

	| cause |
	cause := anAttempt failure causeIn: anAttempt test.
	^ causes at: cause ifAbsentPut: [
		  (anAttempt failure stop notNil and: [ causes size < keep and: [ anAttempt test isChosen ] ]) ifTrue: [ postponed add: cause -> anAttempt test ].
		  causes size ]
]

{ #category : 'testing' }
StliveTrials >> hasWork [

	^ suites notEmpty
]

{ #category : 'testing' }
StliveTrials >> isAttached [

	^ run operation isAttended not
]

{ #category : 'testing' }
StliveTrials >> isAttended [

	^ false
]

{ #category : 'testing' }
StliveTrials >> isClosing [

	^ isClosing
]

{ #category : 'private' }
StliveTrials >> isRepetition: anAttempt [
	"A suite whose tests are repeated is torn down twice, too."

	repeated ifNotNil: [ ^ true ].
	anAttempt test testCase ifNotNil: [ ^ false ].
	^ (failedSuites includes: anAttempt test id) or: [
		  failedSuites add: anAttempt test id.
		  false ]
]

{ #category : 'private' }
StliveTrials >> keep: aFailure of: aProcess in: aRunner [

	| cause test |
	test := (aRunner isInTest not and: [ suites first hasPendingTests ]) ifTrue: [ suites first pendingTests first ] ifFalse: [ aRunner attempt test ].
	cause := repeated ifNil: [ aFailure causeIn: test ].
	aRunner report.
	postponed := postponed reject: [ :each | each key = cause ].
	run operation beRunOf: test.
	run retitle.
	awaited := StliveRuns current sessionFor: aProcess in: run.
	kept at: cause put: awaited id
]

{ #category : 'running' }
StliveTrials >> newRun [

	awaited := nil.
	^ run := StliveRuns current newRunOf: (StliveTestOperation running: suites for: self request: request) owner: StliveRuns current shell
]

{ #category : 'events' }
StliveTrials >> noteFailure: aFailure of: aProcess in: aRunner [

	aRunner attempt failure == aFailure ifFalse: [ ^ self ].
	aFailure describeIn: aRunner attempt test.
	(self wants: aFailure of: aProcess in: aRunner) ifTrue: [ ^ self keep: aFailure of: aProcess in: aRunner ].
	aFailure stop ifNotNil: [ :stop | stop release ]
]

{ #category : 'accessing' }
StliveTrials >> observers [
	"A repetition is none of their business."

	^ repeated ifNil: [ observers ] ifNotNil: [ #(  ) ]
]

{ #category : 'running' }
StliveTrials >> runCameToRest [
	"Unless I have kept it or it is done, the process has stopped or ended in the middle of its work."

	| runner failure isInTearDown |
	(self isAttached not or: [ run root hasValue ]) ifTrue: [ ^ self ].
	runner := run operation runner.
	(runner attempt isNil or: [ suites isEmpty ]) ifTrue: [ ^ self abandon ].
	isInTearDown := runner isInTest not and: [ suites first hasPendingTests not ].
	failure := runner attempt add: (run root isSuspended
			            ifTrue: [ StliveTestFailure stop: run root stop ]
			            ifFalse: [ StliveTestFailure outcome: 'error' message: 'The test''s process was terminated.' ]).
	self noteFailure: failure of: run root process in: runner.
	self isAttached ifFalse: [ ^ runner noteKept: failure stop ].
	runner report.
	self abandon.
	isInTearDown ifTrue: [ suites removeFirst ]
]

{ #category : 'accessing' }
StliveTrials >> sessions [
	"By group."

	| sessions |
	sessions := Array new: causes size.
	causes keysAndValuesDo: [ :cause :group | sessions at: group + 1 put: (kept at: cause ifAbsent: [ nil ]) ].
	^ sessions
]

{ #category : 'private' }
StliveTrials >> setSuites: someSuites request: aDictionary observers: someObservers [

	observers := someObservers.
	suites := someSuites asOrderedCollection.
	request := aDictionary.
	keep := aDictionary at: 'keep'.
	first := last := StliveTrial new.
	causes := Dictionary new.
	kept := Dictionary new.
	postponed := OrderedCollection new.
	unclosed := OrderedCollection new.
	failedSuites := Set new.
	failedIds := self class failedIds.
	isClosing := false
]

{ #category : 'events' }
StliveTrials >> takesOverTearDownOf: aSuite [
	"The resources of the last suite stay up for the tests that are repeated."

	(repeated notNil or: [ isClosing not and: [ suites size = 1 and: [ postponed notEmpty ] ] ]) ifFalse: [ ^ false ].
	unclosed add: aSuite.
	^ true
]

{ #category : 'events' }
StliveTrials >> testEnded: anAttempt [

	| trial |
	self observers do: [ :each | each testEnded: anAttempt ].
	trial := StliveTrial of: anAttempt output: run output takeText.
	(self isRepetition: anAttempt) ifTrue: [ ^ self ].
	anAttempt hasFailed
		ifTrue: [
			anAttempt failure describeInto: trial details.
			trial details at: 'group' put: (self groupOf: anAttempt).
			failedIds add: anAttempt test id ]
		ifFalse: [ failedIds ifNotEmpty: [ failedIds remove: anAttempt test id ifAbsent: [  ] ] ].
	last := last next: trial
]

{ #category : 'private' }
StliveTrials >> wants: aFailure of: aProcess in: aRunner [
	"Whether to keep it alive where it is."

	(aFailure stop isNil or: [ isClosing or: [ aRunner isInTest not and: [ suites first hasPendingTests not ] ] ]) ifTrue: [ ^ false ].
	repeated ifNotNil: [ ^ true ].
	((causes includesKey: (aFailure causeIn: aRunner attempt test)) or: [ causes size >= keep ]) ifTrue: [ ^ false ].
	aFailure stop reason = 'pause' ifTrue: [ ^ true ].
	(postponed isEmpty and: [ aRunner isInTest and: [ suites size = 1 and: [ suites first hasPendingTests not ] ] ]) ifTrue: [ ^ true ].
	^ aProcess == run root process and: [ (aRunner owesCleanUpAt: aFailure stop) not ]
]
