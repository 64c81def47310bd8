"
I run tests as a StliveTrials, and watch its process: I stream the results, and stop a test that outlasts every limit.
"
Class {
	#name : 'StliveRunTestsCommand',
	#superclass : 'StliveCommand',
	#instVars : [
		'trials',
		'streamed',
		'wake',
		'isInterrupted'
	],
	#category : 'Stlive-Testing',
	#package : 'Stlive-Testing'
}

{ #category : 'accessing' }
StliveRunTestsCommand class >> op [

	^ 'tests.run'
]

{ #category : 'private' }
StliveRunTestsCommand >> await: aRun [

	| root |
	root := aRun root.
	root signalAtRest: wake.
	aRun start.
	[ root isRunning and: [ trials isAttached ] ] whileTrue: [
		wake waitTimeoutMilliseconds: 50.
		self stream; supervise: aRun ].
	(trials isAttached and: [ self wasCalledOff: aRun ]) ifTrue: [
		isInterrupted := true.
		^ trials abandon ].
	trials runCameToRest.
	trials awaitedSession ifNotNil: [ :kept |
		{ root. kept } do: [ :each | each isRunning ifTrue: [ each outcomeOf: [  ] within: 30000 ] ] ]
]

{ #category : 'private' }
StliveRunTestsCommand >> endSessionsOf: someSuites [
	"What an earlier run kept of these tests is out of date now."

	StliveRuns current active do: [ :run |
		((run operation isKindOf: StliveTestOperation) and: [
			 run owner == StliveRuns current shell and: [ run hasFailed and: [ run operation isAttended and: [ self has: someSuites chosenAllOf: run operation targets ] ] ] ])
			ifTrue: [ run terminate ] ]
]

{ #category : 'executing' }
StliveRunTestsCommand >> execute [

	| observers begun answer |
	observers := self newObservers.
	begun := OrderedCollection new.
	answer := [
	          | suites |
	          suites := self suites.
	          observers do: [ :each | (begun add: each) runBegins ].
	          self run: suites for: observers ] ensure: [ begun reverseDo: [ :each | each runEnded ] ].
	observers do: [ :each | each describeInto: answer ].
	^ answer
]

{ #category : 'private' }
StliveRunTestsCommand >> forgetFailuresOfRemovedClasses [
	"Answers whether there were any."

	| gone |
	gone := StliveTrials failedIds asArray select: [ :each | (StliveTestTarget from: each) isClassGone ].
	gone do: [ :each | StliveTrials failedIds remove: each ].
	^ gone notEmpty
]

{ #category : 'private' }
StliveRunTestsCommand >> goesOn [

	^ isInterrupted not and: [ connection isClosed not ]
]

{ #category : 'private' }
StliveRunTestsCommand >> has: someSuites chosenAllOf: someTargets [
	"Only a run of one id counts: a kept session, or a rerun of one."

	| target suite |
	(someTargets size = 1 and: [ someTargets first includesSubstring: '>>#' ]) ifFalse: [ ^ false ].
	target := StliveTestTarget from: someTargets first.
	suite := someSuites detect: [ :each | each target = target suiteTarget ] ifNone: [ ^ false ].
	^ (target testsOrSuccessorsIn: suite) allSatisfy: [ :each | each isChosen ]
]

{ #category : 'initialization' }
StliveRunTestsCommand >> initialize [

	super initialize.
	wake := Semaphore new.
	isInterrupted := false
]

{ #category : 'executing' }
StliveRunTestsCommand >> interrupt [

	isInterrupted := true.
	wake signal
]

{ #category : 'private' }
StliveRunTestsCommand >> newObservers [

	| found |
	found := OrderedCollection new.
	self server servicesDo: [ :each | (each testObserverFor: request) ifNotNil: [ :observer | found add: observer ] ].
	^ found asArray
]

{ #category : 'private' }
StliveRunTestsCommand >> renewFailedIdsOf: someSuites [
	"An id that is no longer a test's gives way to the ids of the tests that it stands for now. A method that is gone may have been renamed, so it stands for its class."

	| failed byName |
	failed := StliveTrials failedIds.
	byName := Dictionary new.
	someSuites do: [ :each | byName at: each target put: each ].
	failed asArray do: [ :id |
		| target |
		target := StliveTestTarget from: id.
		byName at: target suiteTarget ifPresent: [ :suite |
			failed remove: id ifAbsent: [  ].
			((target testsOrSuccessorsIn: suite) ifEmpty: [ suite tests ] ifNotEmpty: [ :found | found ]) do: [ :each | failed add: each id ] ] ]
]

{ #category : 'private' }
StliveRunTestsCommand >> resultsAfter: aTrial [

	| results |
	results := OrderedCollection new.
	streamed := aTrial.
	[ streamed next isNil ] whileFalse: [
		streamed := streamed next.
		results add: streamed ].
	^ StliveHost current jsonOfTrials: results asArray
]

{ #category : 'private' }
StliveRunTestsCommand >> run: suites for: observers [

	self endSessionsOf: suites.
	StliveBreakpoints current refresh.
	trials := StliveTrials of: suites request: request observers: observers.
	streamed := trials first.
	[
	[ self goesOn and: [ trials hasWork ] ] whileTrue: [ self await: trials newRun ].
	[ self goesOn and: [ trials beginRepeat ] ] whileTrue: [ self await: trials newRun ] ] ensure: [
		trials beginClosing.
		[ trials hasWork ] whileTrue: [ self await: trials newRun ] ].
	self stream.
	^ { 'results' -> (self resultsAfter: streamed). 'sessions' -> trials sessions. 'interrupted' -> isInterrupted } asDictionary
]

{ #category : 'private' }
StliveRunTestsCommand >> stream [

	((self flag: 'stream') and: [ streamed next notNil ]) ifTrue: [
		connection sendEvent: 'test_results' with: [ { 'results' -> (self resultsAfter: streamed) } ] ]
]

{ #category : 'private' }
StliveRunTestsCommand >> suites [

	| names onlyFailed suites |
	names := self at: 'targets'.
	onlyFailed := self flag: 'only_failed'.
	"A class that is gone may have been renamed, so all tests run."
	(names isEmpty and: [ self forgetFailuresOfRemovedClasses ]) ifTrue: [ onlyFailed := false ].
	(onlyFailed and: [ names isEmpty ]) ifTrue: [
		names := (StliveTrials failedIds asArray collect: [ :each | (StliveTestTarget from: each) suiteTarget ]) asSet asArray sorted.
		names ifEmpty: [ ^ #(  ) ] ].
	suites := StliveTestFinder new suitesFor: names.
	self renewFailedIdsOf: suites.
	onlyFailed ifFalse: [ ^ suites ].
	suites do: [ :suite | suite chosenTests do: [ :each | each beChosen: (StliveTrials failedIds includes: each id) ] ].
	^ suites select: [ :each | each hasPendingTests ]
]

{ #category : 'private' }
StliveRunTestsCommand >> supervise: aRun [

	(aRun root isRunning and: [ trials isAttached ]) ifFalse: [ ^ self ].
	(self goesOn or: [ trials isClosing ]) ifFalse: [ ^ aRun root control interruptFor: 'pause' ].
	aRun operation runner isOverdue ifTrue: [ aRun root control interruptFor: 'timeout' ]
]

{ #category : 'private' }
StliveRunTestsCommand >> wasCalledOff: aRun [
	"Whether it was paused with no test to report, or nobody to report to."

	^ aRun root isSuspended and: [ aRun root stop reason = 'pause' and: [ connection isClosed or: [ aRun operation runner isInTest not ] ] ]
]
