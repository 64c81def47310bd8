"
I choose, among the tests that some targets stand for, those that are not current. I build a class's suite only if it has such tests, or may have other tests than before.
"
Class {
	#name : 'StliveAffectedFinder',
	#superclass : 'StliveTestFinder',
	#instVars : [
		'tracking',
		'candidates',
		'shared',
		'planned',
		'hasLostTests'
	],
	#category : 'Stlive-Tracking',
	#package : 'Stlive-Tracking'
}

{ #category : 'instance creation' }
StliveAffectedFinder class >> for: aTracking [

	^ self new setTracking: aTracking
]

{ #category : 'accessing' }
StliveAffectedFinder >> buildTraceOf: aSuite [

	^ shared at: aSuite
]

{ #category : 'choosing' }
StliveAffectedFinder >> choose: someTests of: aSuite [

	| known |
	known := tracking traces of: aSuite name.
	someTests do: [ :each |
		known outdate: each id.
		(self isAskedFor: each) ifTrue: [ (planned at: aSuite ifAbsentPut: [ IdentitySet new ]) add: (each beChosen: true) ] ]
]

{ #category : 'private' }
StliveAffectedFinder >> chooseAllOf: someClasses [
	"A candidate is a class with the ids that were asked for, or with nil for all."

	(someClasses sorted: [ :a :b | a name <= b name ]) do: [ :each | candidates at: each put: nil ]
]

{ #category : 'finding' }
StliveAffectedFinder >> chooseExamples: someExamples [

	StliveError code: 'unsupported' message: 'Which examples a change affects is not tracked. Run them by themselves: `stlive test run --examples`.'
]

{ #category : 'private' }
StliveAffectedFinder >> chooseTests: someTests [

	someTests do: [ :each | (candidates at: each suite testClass ifAbsentPut: [ Set new ]) ifNotNil: [ :ids | ids add: each id ] ]
]

{ #category : 'choosing' }
StliveAffectedFinder >> classesAfter: aClass untilOutdatedBy: someVariables [
	"Those that can be passed with the values that the variables have now. The first that cannot may change them again."

	| later |
	later := candidates keys asArray copyAfter: aClass.
	later withIndexDo: [ :class :index |
		tracking traces outdate: (tracking traces of: class name) unlessItSaw: someVariables.
		(self outdatedIn: class) ifNotEmpty: [ ^ later first: index - 1 ] ].
	^ later
]

{ #category : 'accessing' }
StliveAffectedFinder >> classesBefore: aClass [

	^ candidates keys asArray copyUpTo: aClass
]

{ #category : 'private' }
StliveAffectedFinder >> isAskedFor: aTest [

	^ (candidates at: aTest suite testClass) ifNil: [ true ] ifNotNil: [ :ids | ids includes: aTest id ]
]

{ #category : 'accessing' }
StliveAffectedFinder >> leftOutCount [

	| count |
	count := 0.
	candidates keysAndValuesDo: [ :class :ids | count := count + (ids ifNil: [ (tracking traces of: class name) ids ]) size ].
	planned do: [ :each | count := count - each size ].
	^ count max: 0
]

{ #category : 'private' }
StliveAffectedFinder >> outdatedIn: aClass [

	| known asked suite |
	known := tracking traces of: aClass name.
	asked := candidates at: aClass.
	(asked isNil and: [ known isCurrent ]) ifTrue: [ ^ #(  ) ].
	suite := self suiteOf: aClass.
	^ suite tests select: [ :each | (known current includes: each id) not and: [ self isAskedFor: each ] ]
]

{ #category : 'choosing' }
StliveAffectedFinder >> outdatedSuitesAfter: aClassOrNil [
	"In the order of a run of all. A subclass of TestSuite may share anything among its tests."

	| classes |
	classes := candidates keys asArray.
	^ Array streamContents: [ :found |
		  (classes allButFirst: (classes indexOf: aClassOrNil)) do: [ :class |
			  (self outdatedIn: class) ifNotEmpty: [ :tests |
				  | suite |
				  suite := tests first suite.
				  self choose: ((suite isCustom or: [ (tracking traces of: suite name) isEntangled ]) ifTrue: [ suite tests ] ifFalse: [ tests ]) of: suite.
				  found nextPut: suite ] ] ]
]

{ #category : 'choosing' }
StliveAffectedFinder >> outdatedSuitesFor: someNames [
	"Classes that contest a variable run along with any test, since its trace may not show yet that it reaches the variable."

	self suitesFor: someNames.
	"To build a suite may show that a test is gone, which can outdate those of any class. So all are built first."
	(candidates keys select: [ :each | (self outdatedIn: each) notEmpty ]) ifEmpty: [ hasLostTests ifFalse: [ ^ #(  ) ] ].
	tracking traces contestedWriters do: [ :each | (tracking traces of: each) current removeAll ].
	^ self outdatedSuitesAfter: nil
]

{ #category : 'initialization' }
StliveAffectedFinder >> setTracking: aTracking [

	tracking := aTracking.
	candidates := OrderedDictionary new.
	shared := IdentityDictionary new.
	planned := IdentityDictionary new.
	hasLostTests := false
]

{ #category : 'private' }
StliveAffectedFinder >> suiteOf: aClass [
	"Looking at its own methods is how any class finds its tests. That decides which tests there are, and not how they end."

	| suite trace own known |
	byClass at: aClass ifPresent: [ :built | ^ built ].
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
