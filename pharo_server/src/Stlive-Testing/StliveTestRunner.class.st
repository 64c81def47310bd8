"
I run the chosen tests of some StliveTestSuites in one process, each suite in an execution environment of SUnit's, and tell my listener of each StliveTestAttempt.
The listener is a StliveTestOperation in a debugged run, where I stop at each failure. In a plain run it is a StliveTrials, and SUnit unwinds a failure as usual. To keep a failure alive, the StliveTrials detaches me: I then stop as in a debugged run, and leave the other tests to the next runner.
"
Class {
	#name : 'StliveTestRunner',
	#superclass : 'Object',
	#instVars : [
		'suites',
		'listener',
		'limit',
		'session',
		'suite',
		'suiteAttempt',
		'attempt',
		'clock',
		'forks',
		'skipper',
		'isDetached'
	],
	#category : 'Stlive-Testing',
	#package : 'Stlive-Testing'
}

{ #category : 'instance creation' }
StliveTestRunner class >> on: someSuites for: aListener limit: millisecondsOrNil [
	"I take each suite out of someSuites when it is done."

	^ self new setSuites: someSuites listener: aListener limit: millisecondsOrNil
]

{ #category : 'accessing' }
StliveTestRunner >> attempt [
	"Between tests, the suite's own."

	^ attempt ifNil: [ suiteAttempt ]
]

{ #category : 'private' }
StliveTestRunner >> attemptSuite: aBlock [

	clock reset.
	self guard: aBlock.
	StliveRole busyDuring: [
		self reportSuite.
		suiteAttempt := StliveTestAttempt of: suite ownTest ]
]

{ #category : 'running' }
StliveTestRunner >> detachTo: aListener [

	isDetached := true.
	listener := aListener.
	suites := OrderedCollection new
]

{ #category : 'failing' }
StliveTestRunner >> failedAs: anOutcome by: anExceptionOrNil [
	"SUnit's verdict, sent from its handler. If I return, that unwinds the test."

	anExceptionOrNil ifNil: [ ^ self attempt add: (StliveTestFailure outcome: anOutcome message: 'Its class or its suite reported it so.') ].
	([ self shouldPass ] on: Error do: [ true ]) ifFalse: [
		^ self attempt add: (StliveTestFailure outcome: anOutcome message: anExceptionOrNil class name asString) ].
	(anExceptionOrNil isKindOf: TestFailedByForkedProcess) ifTrue: [
		(StliveTestForks of: anExceptionOrNil executionEnvironment) heldFailures ifNotEmpty: [ :held | ^ self failedBy: anExceptionOrNil holding: held first ] ].
	self failedBy: anExceptionOrNil as: anOutcome
]

{ #category : 'failing' }
StliveTestRunner >> failedBy: anException as: anOutcome [

	| stop |
	session server privileged: [
		stop := self stopFor: anException.
		self printHeldFailures.
		listener
			noteFailure: (self attempt add: ((anException isKindOf: TestTookTooMuchTime)
						  ifTrue: [ StliveTestFailure stop: (stop reason: 'timeout') ]
						  ifFalse: [ StliveTestFailure outcome: anOutcome stop: stop ]))
			of: session process
			in: self ].
	listener isAttended ifTrue: [ self stopAt: stop ]
]

{ #category : 'failing' }
StliveTestRunner >> failedBy: anException holding: aHeldFailure [
	"anException says only that a forked process failed. The failure to show is that process's own."

	| failure wasAttended |
	wasAttended := listener isAttended.
	session server privileged: [
		failure := self attempt add: (StliveTestFailure outcome: 'error' stop: (self stopFor: aHeldFailure value)).
		listener noteFailure: failure of: aHeldFailure key in: self ].
	listener isAttended ifFalse: [ ^ self ].
	(StliveExceptions current stopsFor: anException in: session run) ifFalse: [ ^ session server privileged: [ session reportFailure: failure stop ] ].
	session server privileged: [
		| fork |
		fork := StliveRuns current sessionFor: aHeldFailure key in: session run.
		anException messageText: 'A forked process, ' , fork id , ', failed with ' , failure message.
		(StliveTestForks of: anException executionEnvironment) releaseFailures ].
	wasAttended ifTrue: [ self stopAt: (self stopFor: anException) ]
]

{ #category : 'private' }
StliveTestRunner >> guard: aBlock [
	"SUnit's handler covers only a test's managed run. An error around that, or in the suite, must not end the whole run either."

	| outer |
	outer := skipper.
	skipper := [ ^ skipper := outer ].
	aBlock on: TestFailure , Error do: [ :raised |
		self isTerminating ifTrue: [ raised pass ].
		self failedBy: raised as: ((raised isKindOf: TestFailure) ifTrue: [ 'failed' ] ifFalse: [ 'error' ]) ].
	skipper := outer
]

{ #category : 'testing' }
StliveTestRunner >> isInTest [

	^ attempt notNil
]

{ #category : 'testing' }
StliveTestRunner >> isOverdue [

	^ clock notNil and: [ clock isOverdueIn: (attempt ifNotNil: [ attempt test ]) ]
]

{ #category : 'testing' }
StliveTestRunner >> isTerminating [

	^ session isTerminating or: [ session process isTerminating ]
]

{ #category : 'events' }
StliveTestRunner >> noteFailure: aStop [
	"The server has seen one. It may be of an exception that SUnit does not handle, or of a forked process."

	| process |
	(self attempt isNil or: [ aStop exception isNil or: [ (self attempt failureAt: aStop) notNil ] ]) ifTrue: [ ^ self ].
	process := aStop control session process.
	listener isAttended ifFalse: [ ^ process == session process ifFalse: [ self print: aStop ] ].
	process == session process ifTrue: [ ^ (self attempt add: (StliveTestFailure stop: aStop)) message ].
	(clock isOff and: [ clock isInManagedRun and: [ forks includes: process ] ]) ifTrue: [
		(self attempt add: (StliveTestFailure outcome: 'error' stop: aStop)) message ]
]

{ #category : 'events' }
StliveTestRunner >> noteKept: aStop [
	"The process had stopped there before I was detached. For a debugged test, a halt or a pause is no failure."

	(aStop isFailure and: [ aStop exception notNil ]) ifFalse: [ self attempt retractFailureAt: aStop ].
	self noteSuspension: aStop
]

{ #category : 'events' }
StliveTestRunner >> noteSuspension: aStop [
	"Someone debugs this test from now on."

	(forks isNil or: [ self attempt isNil or: [ listener isAttended not ] ]) ifTrue: [ ^ self ].
	clock turnOff.
	forks spare: aStop control session process; releaseFailures.
	(self attempt failureAt: aStop) ifNotNil: [ :failure | aStop control session == session ifTrue: [ failure beStopped ] ]
]

{ #category : 'testing' }
StliveTestRunner >> owesCleanUpAt: aStop [
	"Whether the test has a tearDown or an unwind block ahead, or processes, which might spoil later tests if it stayed suspended."

	(attempt isNil or: [ suite isCustom or: [ session run processes size > 1 ] ]) ifTrue: [ ^ true ].
	(suite overrides: #( #run: #runCaseManaged #runCase #performTest #tearDown ) in: attempt test testCase class) ifTrue: [ ^ true ].
	aStop detectFrame: [ :each |
		each method selector == #performTest ifTrue: [ ^ false ].
		#( #ensure: #ifCurtailed: ) includes: each method selector ].
	^ true
]

{ #category : 'accessing' }
StliveTestRunner >> partSkipper [

	^ skipper
]

{ #category : 'private' }
StliveTestRunner >> print: aStop [

	session run output add: 'A forked process failed with ' , aStop headline , String lf
]

{ #category : 'private' }
StliveTestRunner >> printHeldFailures [
	"They may be why the test's own process has failed."

	forks heldFailures do: [ :each | self print: (self stopFor: each value) ]
]

{ #category : 'running' }
StliveTestRunner >> report [
	"The attempt is over, or will not go on in a plain run."

	attempt ifNil: [ ^ self reportSuite ].
	listener testEnded: attempt
]

{ #category : 'running' }
StliveTestRunner >> reportSuite [
	"The tests that the suite never came to share its failure. If there are none, it is the failure of the suite's own test."

	| unrun |
	unrun := isDetached ifTrue: [ #(  ) ] ifFalse: [ suite pendingTests ].
	unrun do: [ :test |
		| each |
		test beStarted.
		each := StliveTestAttempt of: test.
		suiteAttempt hasFailed ifTrue: [ each add: suiteAttempt failure ] ifFalse: [ each conclude: true ].
		listener testEnded: each ].
	(unrun isEmpty and: [ suiteAttempt hasFailed ]) ifTrue: [ listener testEnded: suiteAttempt ]
]

{ #category : 'events' }
StliveTestRunner >> retractFailure: aStop [

	self attempt ifNil: [ ^ self ].
	self attempt retractFailureAt: aStop.
	forks forgetFailureOf: aStop control session process
]

{ #category : 'running' }
StliveTestRunner >> run [

	session := StliveCurrentRun value root.
	[ suites isEmpty ] whileFalse: [
		suite := suites first.
		suiteAttempt := StliveTestAttempt of: suite ownTest.
		self withEnvironmentDo: [ self runSuite ].
		isDetached ifFalse: [ suites removeFirst ] ].
	suiteAttempt := nil
]

{ #category : 'running' }
StliveTestRunner >> run: aTest by: aBlock [

	| shouldPass |
	isDetached ifTrue: [ ^ self ].
	StliveRole busyDuring: [
		aTest beStarted.
		clock reset.
		attempt := StliveTestAttempt of: aTest.
		listener isAttended ifTrue: [ forks holdFailures: false ].
		listener observers do: [ :each | each testBegins: aTest ] ].
	shouldPass := true.
	self guard: [
		aBlock value.
		shouldPass := self shouldPass ].
	StliveRole busyDuring: [
		attempt conclude: shouldPass.
		listener testEnded: attempt.
		attempt := nil.
		clock reset ]
]

{ #category : 'running' }
StliveTestRunner >> runCase: aTestCase by: aBlock [
	"Only a custom suite starts a test without me."

	attempt ifNotNil: [ ^ aBlock value ].
	isDetached ifFalse: [ self run: (suite pendingTestFor: aTestCase) by: aBlock ]
]

{ #category : 'private' }
StliveTestRunner >> runSuite [

	StliveRole busyDuring: [ listener observers do: [ :each | each suiteBegins: suite ] ].
	[ self attemptSuite: [ suite runPendingWith: (StliveTestResult for: self) for: self ] ] ifCurtailed: [
		(isDetached not and: [ listener isAttended ]) ifTrue: [ suite tearDown ] ].
	(isDetached or: [ listener takesOverTearDownOf: suite ]) ifTrue: [ ^ self ].
	self attemptSuite: [ suite tearDown ].
	StliveRole busyDuring: [ listener observers do: [ :each | each suiteEnded: suite in: suites ] ]
]

{ #category : 'private' }
StliveTestRunner >> setSuites: someSuites listener: aListener limit: millisecondsOrNil [

	suites := someSuites.
	listener := aListener.
	limit := millisecondsOrNil.
	isDetached := false
]

{ #category : 'private' }
StliveTestRunner >> shouldPass [

	attempt ifNil: [ ^ true ].
	^ suite shouldPass: attempt test testCase
]

{ #category : 'private' }
StliveTestRunner >> stopAt: aStop [
	"If the user goes on from there, the signal returns, as that of an unhandled exception does."

	| exception |
	exception := aStop exception.
	(StliveExceptions current stopsFor: exception in: session run) ifFalse: [ ^ session server privileged: [ session reportFailure: aStop ] ].
	StliveExceptions current suspendAt: aStop.
	(exception isKindOf: MessageNotUnderstood) ifTrue: [ exception instVarNamed: #reachedDefaultHandler put: true ].
	exception resumeUnchecked: nil
]

{ #category : 'private' }
StliveTestRunner >> stopFor: anException [

	^ (StliveStop reason: (StliveExceptions current reasonFor: anException) top: anException signalerContext in: session control)
		  exception: anException
]

{ #category : 'private' }
StliveTestRunner >> withEnvironmentDo: aBlock [
	"The environment's watchdog is forked as the server's work, so that it is no thread of the run."

	| environment |
	environment := TestExecutionEnvironment new.
	clock := StliveTestClock for: environment in: session limit: limit.
	StliveRole value: #busy.
	environment beActiveDuring: [
		forks := StliveTestForks of: environment.
		StliveHost current prepareTestEnvironment: environment.
		clock startThenEachTest: [ listener isAttended ifTrue: [ forks holdFailures: clock isOff not ] ].
		StliveRole value: nil.
		aBlock ensure: [ StliveRole busyDuring: [ clock stop ] ] ]
]
