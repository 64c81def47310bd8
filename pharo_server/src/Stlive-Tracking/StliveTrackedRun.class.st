"
I trace one run of the tests that a StliveTrackedFinder chooses. When one turns out to change a shared variable, tests that were left out after it join the run if they can reach the variable, and found another value there the last time. If the variable is the library's, all of them join.
"
Class {
	#name : 'StliveTrackedRun',
	#superclass : 'StliveTestObserver',
	#instVars : [
		'tracking',
		'finder',
		'open',
		'current',
		'ended',
		'changed',
		'suspects',
		'isClosing',
		'revision',
		'methodCount'
	],
	#category : 'Stlive-Tracking',
	#package : 'Stlive-Tracking'
}

{ #category : 'instance creation' }
StliveTrackedRun class >> for: aTracking finder: aFinder [

	^ self new setTracking: aTracking finder: aFinder
]

{ #category : 'private' }
StliveTrackedRun >> amend [
	"A method whose calls may have gone unseen counts as entered by all. If the code is no longer what it was, or files were loaded, the traces made meanwhile are worth nothing."

	| lost unseen |
	lost := tracking marks lostMethodMarks.
	unseen := StliveTrace for: tracking.
	lost do: [ :each | each addTo: unseen ].
	lost ifNotEmpty: [ ended do: [ :name | (tracking traces of: name) shared: (tracking traces of: name) shared , unseen tokens ] ].
	tracking marks hasLostLooks ifTrue: [ ended do: [ :name | (tracking traces of: name) outdateAll ] ].
	(self hasCodeChanged: lost) ifTrue: [
		(suspects ifNil: [ ended ]) do: [ :name | (tracking traces of: name) outdateAll ] ].
	StliveRuns current sessions do: [ :each | each isSuspended ifTrue: [ tracking marks cleanStackOf: each ] ]
]

{ #category : 'running' }
StliveTrackedRun >> codeChanges [
	"The suites from here on may run code that has no marks."

	suspects ifNotNil: [ ^ self ].
	suspects := Set withAll: (open keys collect: [ :each | each name ])
]

{ #category : 'events' }
StliveTrackedRun >> describeInto: aDictionary [

	finder describeInto: aDictionary
]

{ #category : 'running' }
StliveTrackedRun >> during: aBlock [

	revision := StliveLedger current revision.
	methodCount := tracking code methodCount.
	tracking begin: self.
	^ aBlock ensure: [
		  tracking end ifTrue: [
			  self outdateReaders; amend.
			  tracking state forgetUnusedFiles ] ]
]

{ #category : 'private' }
StliveTrackedRun >> hasCodeChanged: lostMarks [
	"A method that is replaced or removed without an announcement loses its mark, and one that is added shows in the count."

	(suspects isNil and: [ lostMarks isEmpty and: [ methodCount = tracking code methodCount ] ]) ifTrue: [ ^ false ].
	^ tracking lookAtCode or: [ suspects notNil and: [ revision ~= StliveLedger current revision ] ]
]

{ #category : 'private' }
StliveTrackedRun >> outdateReaders [
	"The classes that the run has come to need fear only what others have left changed now. What the rest would have found is not known."

	| left names all |
	left := tracking state takeChanged.
	(changed isEmpty and: [ left isEmpty ]) ifTrue: [ ^ self ].
	names := finder passedClasses collect: [ :each | each name asString ] as: Set.
	all := tracking traces tokenSetOf: (changed asArray , left collect: [ :each | each token ]).
	tracking traces classesDo: [ :name :known |
		(ended includes: name)
			ifTrue: [ tracking traces outdate: known unlessItSaw: (left reject: [ :each | known writes includes: each token ]) ]
			ifFalse: [ (names includes: name) ifTrue: [ tracking traces outdate: known unlessItSaw: left ] ifFalse: [ known outdateDependentsOf: all ] ] ]
]

{ #category : 'events' }
StliveTrackedRun >> runCloses [

	isClosing := true
]

{ #category : 'initialization' }
StliveTrackedRun >> setTracking: aTracking finder: aFinder [

	tracking := aTracking.
	finder := aFinder.
	open := IdentityDictionary new.
	ended := Set new.
	changed := IdentitySet new.
	isClosing := false
]

{ #category : 'events' }
StliveTrackedRun >> suiteBegins: aSuite [
	"The finder has not traced the building of a suite that keeps its traces, nor of one that was built again to repeat a failure."

	current := nil.
	(finder hasBuilt: aSuite) ifFalse: [ ^ self ].
	suspects ifNotNil: [ suspects add: aSuite name ].
	current := open at: aSuite ifAbsentPut: [ StliveTrackedSuite on: aSuite for: tracking ].
	tracking marks drainInto: (StliveTrace for: tracking); forgetLooks
]

{ #category : 'events' }
StliveTrackedRun >> suiteEnded: aSuite in: pendingSuites [

	| left |
	(open includesKey: aSuite) ifFalse: [ ^ self ].
	left := (open removeKey: aSuite) commitWith: (finder buildTraceOf: aSuite).
	changed addAll: left.
	ended add: aSuite name.
	(left anySatisfy: [ :each | each isLibrarys ]) ifTrue: [ tracking traces outdateClassesAfter: aSuite name ].
	(changed isEmpty or: [ isClosing ]) ifFalse: [ finder replan: pendingSuites after: aSuite changing: changed ]
]

{ #category : 'running' }
StliveTrackedRun >> suitesFor: someNames [

	^ finder chosenSuitesFor: someNames
]

{ #category : 'events' }
StliveTrackedRun >> testBegins: aTest [

	current ifNil: [ ^ self ].
	current drainShared.
	aTest testCase ifNotNil: [ :testCase | aTest suite expectedFailuresOf: testCase ].
	tracking marks forgetLooks
]

{ #category : 'events' }
StliveTrackedRun >> testEnded: anAttempt [

	| wasEntangled suite |
	suite := anAttempt test suite.
	(current notNil and: [ current suite == suite ]) ifFalse: [ ^ self ].
	wasEntangled := current isEntangled.
	current drainAfter: anAttempt.
	(current isEntangled and: [ wasEntangled not and: [ isClosing not and: [ suite isCustom not ] ] ]) ifTrue: [
		finder choose: (suite tests allButFirst: (suite tests identityIndexOf: anAttempt test)) of: suite ].
	tracking marks forgetLooks
]
