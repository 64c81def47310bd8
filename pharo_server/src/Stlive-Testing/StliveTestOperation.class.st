"
I run the tests that some targets stand for, in the run's own process, and stop at each failure.
A StliveTrials uses me for a plain run, in which nothing stops. If it keeps a failure alive, I become the debugged run of that one test.
"
Class {
	#name : 'StliveTestOperation',
	#superclass : 'StliveOperation',
	#instVars : [
		'targets',
		'suites',
		'runner',
		'trials',
		'attempts',
		'failedBefore',
		'codeMark'
	],
	#category : 'Stlive-Testing',
	#package : 'Stlive-Testing'
}

{ #category : 'accessing' }
StliveTestOperation class >> kind [

	^ 'test'
]

{ #category : 'instance creation' }
StliveTestOperation class >> running: someSuites for: aTrials request: aDictionary [

	^ (self new setRequest: aDictionary) setSuites: someSuites trials: aTrials
]

{ #category : 'running' }
StliveTestOperation >> beRunOf: aTest [

	trials := nil.
	targets := { aTest id }.
	runner detachTo: self
]

{ #category : 'accessing' }
StliveTestOperation >> describeEndInto: aDictionary [
	"A test that is ended at its failure has failed."

	| ended |
	ended := attempts asArray.
	(runner isInTest and: [ runner attempt hasFailed and: [ (ended includes: runner attempt) not ] ]) ifTrue: [ ended := ended copyWith: runner attempt ].
	aDictionary at: 'tests' put: (ended collect: [ :each | each asEndJson ]).
	aDictionary at: 'code_changed' put: (codeMark notNil and: [ StliveCodeChanges current hasChangedSince: codeMark ])
]

{ #category : 'accessing' }
StliveTestOperation >> entryMethod [

	^ suites first chosenTests first method
]

{ #category : 'testing' }
StliveTestOperation >> isAttended [

	^ trials isNil
]

{ #category : 'events' }
StliveTestOperation >> noteFailure: aStop [

	runner noteFailure: aStop
]

{ #category : 'events' }
StliveTestOperation >> noteFailure: aFailure of: aProcess in: aRunner [

	aFailure describeForDebuggerIn: aRunner attempt test
]

{ #category : 'events' }
StliveTestOperation >> noteSuspension: aStop [

	runner noteSuspension: aStop
]

{ #category : 'accessing' }
StliveTestOperation >> observers [

	^ #(  )
]

{ #category : 'running' }
StliveTestOperation >> partSkipper [

	^ runner partSkipper
]

{ #category : 'copying' }
StliveTestOperation >> postCopy [
	"For a rerun, which is a debugged run. The test that I am in may have failed without an exception, as by endless recursion."

	| failed |
	failed := attempts select: [ :each | each hasFailed ].
	runner attempt ifNotNil: [ :current | failed add: current ].
	failedBefore := (failedBefore ifNil: [ #(  ) ]) , (failed asArray collect: [ :each | each test ]).
	trials := nil
]

{ #category : 'running' }
StliveTestOperation >> prepare [

	| finder |
	attempts := OrderedCollection new.
	trials ifNil: [
		finder := StliveTestFinder new.
		failedBefore ifNotNil: [ finder beLenient ].
		suites := (finder suitesFor: targets) asOrderedCollection.
		suites ifEmpty: [ StliveError code: 'not_found' message: self title , ' has no tests. `stlive test list` shows the tests.' ] ].
	runner := StliveTestRunner on: suites for: (trials ifNil: [ self ]) limit: (self at: 'timeout_ms')
]

{ #category : 'testing' }
StliveTestOperation >> provesFix [
	"Each test that had failed has to pass now. To skip it, to expect its failure or to remove it mends nothing."

	^ (attempts noneSatisfy: [ :each | each hasFailed ]) and: [
		  failedBefore allSatisfy: [ :test |
			  | now |
			  now := self successorsOf: test.
			  now notEmpty and: [ now allSatisfy: [ :each | each hasPassed ] ] ] ]
]

{ #category : 'events' }
StliveTestOperation >> retractFailure: aStop [

	runner retractFailure: aStop
]

{ #category : 'accessing' }
StliveTestOperation >> runner [

	^ runner
]

{ #category : 'private' }
StliveTestOperation >> setRequest: aDictionary [

	super setRequest: aDictionary.
	targets := self at: 'targets'
]

{ #category : 'private' }
StliveTestOperation >> setSuites: someSuites trials: aTrials [

	suites := someSuites.
	trials := aTrials
]

{ #category : 'private' }
StliveTestOperation >> successorsOf: aTest [
	"The attempts that stand for aTest of the earlier run."

	| same |
	same := attempts select: [ :each | each test suite name = aTest suite name ].
	aTest testCase ifNil: [ ^ same ].
	same := same select: [ :each | each test selector == aTest selector ].
	^ (same select: [ :each | each test case = aTest case ]) ifEmpty: [ same ] ifNotEmpty: [ :exact | exact ]
]

{ #category : 'events' }
StliveTestOperation >> takesOverTearDownOf: aSuite [

	^ false
]

{ #category : 'accessing' }
StliveTestOperation >> targets [

	^ targets
]

{ #category : 'events' }
StliveTestOperation >> testEnded: anAttempt [

	attempts add: anAttempt
]

{ #category : 'accessing' }
StliveTestOperation >> title [

	^ targets ifEmpty: [ 'all tests' ] ifNotEmpty: [ ', ' join: targets ]
]

{ #category : 'running' }
StliveTestOperation >> value [
	"The outcomes go with the session, and what they add up to is for the client to say."

	codeMark := StliveCodeChanges current mark.
	runner run.
	^ nil
]
