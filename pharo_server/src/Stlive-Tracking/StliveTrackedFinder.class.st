"
I choose all the tests that some targets stand for, and trace the building of their suites. What is traced is no longer current. A class whose tests are all current would only give the same traces again, so it runs untraced.
"
Class {
	#name : 'StliveTrackedFinder',
	#superclass : 'StliveTestFinder',
	#instVars : [
		'tracking',
		'timeLimit',
		'candidates',
		'tracesAsked',
		'shared',
		'chosenCount',
		'hasLostTests'
	],
	#category : 'Stlive-Tracking',
	#package : 'Stlive-Tracking'
}

{ #category : 'instance creation' }
StliveTrackedFinder class >> for: aTracking timeLimit: millisecondsOrNil [

	^ self new setTracking: aTracking timeLimit: millisecondsOrNil
]

{ #category : 'accessing' }
StliveTrackedFinder >> buildTraceOf: aSuite [

	^ shared at: aSuite
]

{ #category : 'choosing' }
StliveTrackedFinder >> choose: someTests of: aSuite [

	| known asked |
	known := tracking traces of: aSuite testClass name.
	asked := candidates at: aSuite testClass.
	someTests do: [ :each |
		known outdate: each id.
		(each isChosen or: [ asked notNil and: [ (asked includes: each id) not ] ]) ifFalse: [
			each beChosen: true.
			chosenCount := chosenCount + 1 ] ]
]

{ #category : 'private' }
StliveTrackedFinder >> chooseAllOf: someClasses [
	"A candidate is a class with the ids that were asked for, or with nil for all."

	(someClasses sorted: [ :a :b | a name <= b name ]) do: [ :each | candidates at: each put: nil ]
]

{ #category : 'private' }
StliveTrackedFinder >> chooseTests: someTests [

	someTests do: [ :each | (candidates at: each suite testClass ifAbsentPut: [ Set new ]) ifNotNil: [ :ids | ids add: each id ] ]
]

{ #category : 'choosing' }
StliveTrackedFinder >> chosenSuitesFor: someNames [

	self findCandidatesFor: someNames.
	^ candidates keys asArray
		  collect: [ :class | (self keepsTracesOf: class) ifTrue: [ self untracedSuiteOf: class ] ifFalse: [ self tracedSuiteOf: class ] ]
		  thenSelect: [ :each | each hasPendingTests ]
]

{ #category : 'accessing' }
StliveTrackedFinder >> describeInto: aDictionary [
	"No test is left out."
]

{ #category : 'private' }
StliveTrackedFinder >> findCandidatesFor: someNames [

	self suitesFor: someNames.
	tracesAsked := candidates keys asArray collect: [ :each | (tracking traces of: each name) useTimeLimit: timeLimit; yourself ]
]

{ #category : 'testing' }
StliveTrackedFinder >> hasBuilt: aSuite [

	^ shared includesKey: aSuite
]

{ #category : 'private' }
StliveTrackedFinder >> isAskedFor: aTest [

	^ (candidates at: aTest suite testClass) ifNil: [ true ] ifNotNil: [ :ids | ids includes: aTest id ]
]

{ #category : 'accessing' }
StliveTrackedFinder >> passedClasses [
	"Those that the run has passed in their turn without running them."

	^ #(  )
]

{ #category : 'choosing' }
StliveTrackedFinder >> replan: pendingSuites after: aSuite changing: someVariables [
	"All that were asked for are to run anyway."
]

{ #category : 'initialization' }
StliveTrackedFinder >> setTracking: aTracking timeLimit: millisecondsOrNil [

	tracking := aTracking.
	timeLimit := millisecondsOrNil.
	candidates := OrderedDictionary new.
	shared := IdentityDictionary new.
	chosenCount := 0.
	hasLostTests := false
]

{ #category : 'private' }
StliveTrackedFinder >> suiteOf: aClass [
	"Looking at its own methods is how any class finds its tests. That decides which tests there are, and not how they end."

	| suite trace own known |
	byClass at: aClass ifPresent: [ :built | ^ built ].
	tracking mark.
	tracking marks drainInto: (StliveTrace for: tracking); forgetLooks.
	trace := StliveTrace for: tracking.
	tracking marks hearGuardsDuring: [
		suite := super suiteOf: aClass.
		tracking marks drainInto: trace ].
	trace settleFiles; addNamed: 'class ' , aClass name.
	own := aClass withAllSuperclasses asArray collect: [ :each | tracking traces codeTokenOf: each ].
	shared at: suite put: (trace tokens reject: [ :each | own includes: each ]).
	known := tracking traces of: aClass name.
	((known list: (suite tests asArray collect: [ :each | each id ]) lookingAt: own) and: [ known isEntangled ]) ifTrue: [
		hasLostTests := true.
		known current removeAll.
		tracking traces outdateDependentsOf: known writes ].
	known shared: known shared , (shared at: suite).
	^ suite
]

{ #category : 'private' }
StliveTrackedFinder >> keepsTracesOf: aClass [

	| known |
	known := tracking traces of: aClass name.
	^ (candidates at: aClass) isNil and: [ known isCurrent and: [ known isEntangled not and: [ (byClass includesKey: aClass) not ] ] ]
]

{ #category : 'private' }
StliveTrackedFinder >> tracedSuiteOf: aClass [

	| suite known |
	suite := self suiteOf: aClass.
	known := tracking traces of: aClass name.
	((candidates at: aClass) isNil or: [ suite isCustom or: [ known isEntangled ] ])
		ifTrue: [
			known current removeAll.
			self choose: suite tests of: suite ]
		ifFalse: [ self choose: (suite tests select: [ :each | self isAskedFor: each ]) of: suite ].
	^ suite
]

{ #category : 'private' }
StliveTrackedFinder >> untracedSuiteOf: aClass [

	| suite |
	suite := super suiteOf: aClass.
	super chooseTests: suite tests.
	^ suite
]
