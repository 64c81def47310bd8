"
I choose, among the tests that some targets stand for, those that are not current. I build a class's suite only if it has such tests, or may have other tests than before.
"
Class {
	#name : 'StliveAffectedFinder',
	#superclass : 'StliveTrackedFinder',
	#instVars : [
		'passed'
	],
	#category : 'Stlive-Tracking',
	#package : 'Stlive-Tracking'
}

{ #category : 'finding' }
StliveAffectedFinder >> chooseExamples: someExamples [

	StliveError code: 'unsupported' message: 'Which examples a change affects is not tracked. Run them by themselves: `stlive test run --examples`.'
]

{ #category : 'choosing' }
StliveAffectedFinder >> chosenSuitesFor: someNames [
	"Classes that contest a variable run along with any test, since its trace may not show yet that it reaches the variable."

	| outdated contesting |
	self findCandidatesFor: someNames.
	"To build a suite may show that a test is gone, which can outdate those of any class. So all are built first."
	outdated := candidates keys asArray select: [ :each | (self outdatedIn: each) notEmpty ].
	(outdated isEmpty and: [ hasLostTests not ]) ifTrue: [ ^ #(  ) ].
	contesting := tracking traces contestedWriters.
	contesting do: [ :each | (tracking traces of: each) current removeAll ].
	^ self outdatedSuitesOf: ((hasLostTests or: [ contesting notEmpty ]) ifTrue: [ candidates keys asArray ] ifFalse: [ outdated ])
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
StliveAffectedFinder >> describeInto: aDictionary [

	aDictionary at: 'left_out' put: self leftOutCount
]

{ #category : 'accessing' }
StliveAffectedFinder >> leftOutCount [

	| count |
	count := 0.
	candidates values asArray with: tracesAsked do: [ :ids :known | count := count + (ids ifNil: [ known ids ]) size ].
	^ count - chosenCount max: 0
]

{ #category : 'private' }
StliveAffectedFinder >> outdatedIn: aClass [

	| known asked suite |
	known := tracking traces of: aClass name.
	asked := candidates at: aClass.
	(asked isNil and: [ known isCurrent ]) ifTrue: [ ^ #(  ) ].
	suite := self suiteOf: aClass.
	(asked isNil and: [ known current isEmpty ]) ifTrue: [ ^ suite tests ].
	^ suite tests select: [ :each | (known current includes: each id) not and: [ self isAskedFor: each ] ]
]

{ #category : 'private' }
StliveAffectedFinder >> outdatedSuitesOf: someClasses [
	"A subclass of TestSuite may share anything among its tests."

	^ Array streamContents: [ :found |
		  someClasses do: [ :class |
			  (self outdatedIn: class) ifNotEmpty: [ :tests |
				  | suite |
				  suite := tests first suite.
				  self choose: ((suite isCustom or: [ (tracking traces of: class name) isEntangled ]) ifTrue: [ suite tests ] ifFalse: [ tests ]) of: suite.
				  found nextPut: suite ] ] ]
]

{ #category : 'accessing' }
StliveAffectedFinder >> passedClasses [

	^ passed ifNil: [ #(  ) ]
]

{ #category : 'choosing' }
StliveAffectedFinder >> replan: pendingSuites after: aSuite changing: someVariables [

	passed := (passed ifNil: [ candidates keys asArray copyUpTo: aSuite testClass ]) , (self classesAfter: aSuite testClass untilOutdatedBy: someVariables).
	[ pendingSuites size > 1 ] whileTrue: [ pendingSuites removeLast ].
	pendingSuites addAll: (self outdatedSuitesOf: (candidates keys asArray copyAfter: aSuite testClass))
]
