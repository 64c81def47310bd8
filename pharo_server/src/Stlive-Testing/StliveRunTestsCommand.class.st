"
I run tests one by one, each as a StliveTestTrial, and keep one suspended session for each cause of failure.

A suspended test has not cleaned up. If it has anything to clean up, I end it, and run it once more after the others to get its session.
"
Class {
	#name : 'StliveRunTestsCommand',
	#superclass : 'StliveCommand',
	#instVars : [
		'trial',
		'results',
		'causes',
		'kept',
		'postponed',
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
StliveRunTestsCommand >> apart: aBlock titled: aString [

	StliveRuns current outcomeOf: aBlock titled: aString within: 300000
]

{ #category : 'private' }
StliveRunTestsCommand >> attempt: aTest [

	trial := StliveTestTrial of: aTest.
	trial runWithin: ((self optional: 'timeout_ms') = 0 ifTrue: [ 2 raisedTo: 29 ] ifFalse: [ self optional: 'timeout_ms' ])
]

{ #category : 'private' }
StliveRunTestsCommand >> endSessionsOf: someTests [
	"What an earlier run kept of these tests is out of date now."

	| ids |
	ids := (someTests collect: [ :each | each id ]) asSet.
	StliveRuns current active do: [ :each |
		((each operation isKindOf: StliveTestOperation) and: [
			 each owner == StliveRuns current shell and: [ each hasFailed and: [ ids includes: each operation title ] ] ]) ifTrue: [ each terminate ] ]
]

{ #category : 'executing' }
StliveRunTestsCommand >> execute [

	| tests |
	tests := self tests.
	self endSessionsOf: tests.
	StliveBreakpoints current refresh.
	self withResourcesOf: tests do: [
		tests do: [ :each | self goesOn ifTrue: [ self run: each isLast: each == tests last ] ].
		postponed do: [ :each | self goesOn ifTrue: [ self repeat: each value for: each key ] ] ].
	^ { 'results' -> results asArray.
	  'sessions' -> (causes asArray collect: [ :each | kept at: each ifAbsent: [ nil ] ]).
	  'interrupted' -> isInterrupted } asDictionary
]

{ #category : 'private' }
StliveRunTestsCommand >> failedIds [

	^ StliveStore at: 'failed tests' ifAbsentPut: [ Set new ]
]

{ #category : 'private' }
StliveRunTestsCommand >> goesOn [

	^ isInterrupted not and: [ connection isClosed not ]
]

{ #category : 'initialization' }
StliveRunTestsCommand >> initialize [

	super initialize.
	results := OrderedCollection new.
	causes := OrderedCollection new.
	kept := Dictionary new.
	postponed := OrderedCollection new.
	isInterrupted := false
]

{ #category : 'executing' }
StliveRunTestsCommand >> interrupt [

	isInterrupted := true.
	trial ifNotNil: [ trial interrupt ]
]

{ #category : 'private' }
StliveRunTestsCommand >> noteFailureIsLast: aBoolean [

	| cause isNew |
	self failedIds add: trial test id.
	cause := trial cause.
	isNew := (causes includes: cause) not.
	isNew ifTrue: [ causes add: cause ].
	trial asJson at: 'group' put: (causes indexOf: cause) - 1.
	(isNew and: [ trial session notNil and: [ causes size <= (self at: 'keep') ] ]) ifFalse: [ ^ trial end ].
	(trial wasInterrupted or: [ (aBoolean and: [ postponed isEmpty ]) or: [ trial owesCleanUp not ] ]) ifTrue: [
		^ kept at: cause put: trial session id ].
	postponed add: cause -> trial test.
	trial end
]

{ #category : 'private' }
StliveRunTestsCommand >> repeat: aTest for: aCause [

	self attempt: aTest.
	trial session ifNil: [ trial end ] ifNotNil: [ :session | kept at: aCause put: session id ]
]

{ #category : 'private' }
StliveRunTestsCommand >> run: aTest isLast: aBoolean [

	self attempt: aTest.
	results add: trial asJson.
	trial isRed
		ifTrue: [ self noteFailureIsLast: aBoolean ]
		ifFalse: [
			self failedIds remove: aTest id ifAbsent: [  ].
			trial end ].
	(self flag: 'stream') ifTrue: [ connection sendEvent: 'test_results' with: [ { 'results' -> { trial asJson } } ] ]
]

{ #category : 'private' }
StliveRunTestsCommand >> tests [

	| names chosen |
	names := self at: 'targets'.
	(self flag: 'only_failed') ifFalse: [ ^ StliveTestFinder new testsNamed: names ].
	names ifEmpty: [ ^ StliveTestFinder new existingTestsNamed: self failedIds asArray sorted ].
	chosen := StliveTestFinder new testsNamed: names.
	^ chosen select: [ :each | self failedIds includes: each id ]
]

{ #category : 'private' }
StliveRunTestsCommand >> withResourcesOf: someTests do: aBlock [
	"A resource that cannot be set up here fails again in each test that needs it, and is reported there."

	| resources |
	resources := (someTests flatCollect: [ :each | { each testClass } ]) asSet asArray.
	resources := StliveGuard value: [ (resources flatCollect: [ :each | each resources asArray ]) asSet asArray ] within: 5000 ifFailed: [ :failure | #(  ) ] ifStuck: [ #(  ) ].
	resources ifEmpty: [ ^ aBlock value ].
	self apart: [ resources do: [ :each | [ each isAvailable ] on: Error , TestFailure do: [ each reset ] ] ] titled: 'setting up test resources'.
	aBlock ensure: [ self apart: [ TestResource resetResources: resources ] titled: 'resetting test resources' ]
]
