"
I am one run of the tests that are not current, and trace them. When one turns out to change a shared variable, the tests after it that can reach the variable join the run.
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
		'suspects',
		'isClosing'
	],
	#category : 'Stlive-Tracking',
	#package : 'Stlive-Tracking'
}

{ #category : 'instance creation' }
StliveTrackedRun class >> for: aTracking [

	^ self new setTracking: aTracking
]

{ #category : 'private' }
StliveTrackedRun >> amend [
	"A method whose calls may have gone unseen counts as entered by all. If the code is no longer what it was, the traces made meanwhile are worth nothing."

	| lost unseen |
	lost := tracking code marks select: [ :each | each isLost ].
	unseen := StliveTrace for: tracking.
	lost do: [ :each | each addTo: unseen ].
	lost ifNotEmpty: [ ended do: [ :name | (tracking traces of: name) shared: (tracking traces of: name) shared , unseen tokens ] ].
	tracking marks hasLostLooks ifTrue: [ ended do: [ :name | (tracking traces of: name) outdateAll ] ].
	tracking lookAtCode ifTrue: [ (suspects ifNil: [ ended ]) do: [ :name | (tracking traces of: name) outdateAll ] ].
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

	aDictionary at: 'left_out' put: finder leftOutCount
]

{ #category : 'running' }
StliveTrackedRun >> during: aBlock [

	tracking markFor: self.
	^ aBlock ensure: [
		  tracking unmark.
		  self amend ]
]

{ #category : 'events' }
StliveTrackedRun >> runCloses [

	isClosing := true
]

{ #category : 'initialization' }
StliveTrackedRun >> setTracking: aTracking [

	tracking := aTracking.
	finder := StliveAffectedFinder for: tracking.
	open := IdentityDictionary new.
	ended := Set new.
	isClosing := false
]

{ #category : 'events' }
StliveTrackedRun >> suiteBegins: aSuite [

	suspects ifNotNil: [ suspects add: aSuite name ].
	current := open at: aSuite ifAbsentPut: [ StliveTrackedSuite on: aSuite for: tracking ].
	tracking marks drainInto: (StliveTrace for: tracking); forgetLooks
]

{ #category : 'events' }
StliveTrackedRun >> suiteEnded: aSuite in: pendingSuites [

	| writes |
	(open includesKey: aSuite) ifFalse: [ ^ self ].
	writes := (open removeKey: aSuite) commitWith: (finder buildTraceOf: aSuite).
	ended add: aSuite name.
	writes ifEmpty: [ ^ self ].
	tracking traces outdateDependentsOf: writes sparing: ended.
	isClosing ifTrue: [ ^ self ].
	[ pendingSuites size > 1 ] whileTrue: [ pendingSuites removeLast ].
	pendingSuites addAll: (finder outdatedSuitesAfter: aSuite testClass)
]

{ #category : 'running' }
StliveTrackedRun >> suitesFor: someNames [

	^ finder outdatedSuitesFor: someNames
]

{ #category : 'events' }
StliveTrackedRun >> testBegins: aTest [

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
