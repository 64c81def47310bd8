"
I choose the tests that some StliveTestTargets stand for, and answer their StliveTestSuites. Test classes say themselves what they hold, so I ask them under guard.
"
Class {
	#name : 'StliveTestFinder',
	#superclass : 'Object',
	#instVars : [
		'suites',
		'byClass',
		'exampleSuites',
		'concrete',
		'isLenient'
	],
	#category : 'Stlive-Testing',
	#package : 'Stlive-Testing'
}

{ #category : 'refusing' }
StliveTestFinder class >> refuse: aName because: aString [

	^ StliveError code: 'not_found' message: aName , ' ' , aString , '. `stlive test list` shows the tests.'
]

{ #category : 'private' }
StliveTestFinder >> applicationTestClasses [

	^ Array streamContents: [ :found |
		  StliveOrigins current applicationClassesDo: [ :each | (each class inheritsFrom: TestCase class) ifTrue: [ found nextPut: each ] ] ]
]

{ #category : 'private' }
StliveTestFinder >> ask: aBlock about: aString [

	^ self ask: aBlock about: aString ifFailed: [ :failure | StliveError code: 'failed' message: 'A test class fails to list its tests: ' , failure ]
]

{ #category : 'private' }
StliveTestFinder >> ask: aBlock about: aString ifFailed: failureBlock [

	^ StliveGuard
		  value: aBlock
		  within: 30000
		  ifFailed: failureBlock
		  ifStuck: [ StliveError code: 'timeout' message: 'The tests of ' , aString , ' could not be listed: that recurses without end, or takes over 30 seconds.' ]
]

{ #category : 'configuring' }
StliveTestFinder >> beLenient [
	"For targets of an earlier run: a case that is gone stands for all the cases of its method."

	isLenient := true
]

{ #category : 'private' }
StliveTestFinder >> choose: aTarget [

	| class |
	class := self testClassNamed: aTarget name.
	aTarget selector ifNotNil: [
		^ self chooseMethod: aTarget of: (class ifNil: [ self class refuse: aTarget name because: 'is not a test class' ]) ].
	self chooseAllOf: (class ifNil: [ self classesOfPackage: aTarget name ] ifNotNil: [ self classesMeantBy: class ])
]

{ #category : 'private' }
StliveTestFinder >> chooseAllOf: someClasses [

	(someClasses sorted: [ :a :b | a name <= b name ]) do: [ :each | self chooseTests: (self suiteOf: each) tests ]
]

{ #category : 'finding' }
StliveTestFinder >> chooseExamples: someExamples [

	self chooseTests: someExamples
]

{ #category : 'private' }
StliveTestFinder >> chooseMethod: aTarget of: aClass [

	| found |
	found := (self classesMeantBy: aClass) flatCollect: [ :each | (self testsFor: aTarget of: each) asArray ].
	found ifEmpty: [
		self class refuse: aTarget name because: 'has no test ' , aTarget selector , (aTarget case ifNil: [ '' ] ifNotNil: [ :case | '[' , case , ']' ]) ].
	self chooseTests: found
]

{ #category : 'private' }
StliveTestFinder >> chooseTests: someTests [

	someTests do: [ :each |
		each beChosen: true.
		suites at: each suite put: each suite ]
]

{ #category : 'private' }
StliveTestFinder >> classesMeantBy: aClass [
	"An abstract class stands for its subclasses. Without any, its own suite may still hold tests."

	^ concrete at: aClass ifAbsentPut: [
		  | found |
		  found := self concreteAmong: { aClass }.
		  found ifEmpty: [ found := self concreteAmong: aClass allSubclasses ].
		  found ifEmpty: [ { aClass } ] ifNotEmpty: [ found ] ]
]

{ #category : 'private' }
StliveTestFinder >> classesOfPackage: aName [

	(StliveCompiler current packageNames anySatisfy: [ :each | each asString = aName ]) ifFalse: [
		^ self class refuse: aName because: 'is neither a package nor a test class' ].
	^ self concreteAmong: (TestCase allSubclasses select: [ :each | each isObsolete not and: [ each package name asString = aName ] ])
]

{ #category : 'private' }
StliveTestFinder >> concreteAmong: someClasses [

	^ self ask: [ someClasses asArray reject: [ :each | each isObsolete or: [ each isAbstract ] ] ] about: 'a class'
]

{ #category : 'finding' }
StliveTestFinder >> exampleSuiteOf: aBehavior [

	^ exampleSuites at: aBehavior ifAbsentPut: [ StliveExampleSuite of: aBehavior ]
]

{ #category : 'finding' }
StliveTestFinder >> existingSuitesFor: someIds [
	"As #suitesFor:, passing over the tests that are gone."

	isLenient := true.
	someIds do: [ :each | [ (StliveTestTarget from: each) chooseWith: self ] on: StliveError do: [ :error | (error asJson at: 'code') = 'not_found' ifFalse: [ error pass ] ] ].
	^ suites values asArray
]

{ #category : 'initialization' }
StliveTestFinder >> initialize [

	super initialize.
	suites := OrderedDictionary new.
	byClass := IdentityDictionary new.
	exampleSuites := IdentityDictionary new.
	concrete := IdentityDictionary new.
	isLenient := false
]

{ #category : 'private' }
StliveTestFinder >> suiteOf: aClass [

	^ byClass at: aClass ifAbsentPut: [
		  self ask: [ StliveTestSuite of: aClass ] about: aClass name ifFailed: [ :failure | StliveTestSuite of: aClass failedWith: failure ] ]
]

{ #category : 'finding' }
StliveTestFinder >> suitesFor: someNames [
	"Without names, the tests of every application package."

	someNames ifEmpty: [ self chooseAllOf: (self concreteAmong: self applicationTestClasses) ].
	someNames do: [ :each | (StliveTestTarget from: each) chooseWith: self ].
	^ suites values asArray
]

{ #category : 'private' }
StliveTestFinder >> testClassNamed: aName [

	| class |
	class := Smalltalk globals at: aName asSymbol ifAbsent: [ nil ].
	^ (class isBehavior and: [ class inheritsFrom: TestCase ]) ifTrue: [ class ]
]

{ #category : 'finding' }
StliveTestFinder >> testsFor: aTarget in: aSuite [

	^ isLenient ifTrue: [ aTarget testsOrSuccessorsIn: aSuite ] ifFalse: [ aTarget testsIn: aSuite ]
]

{ #category : 'private' }
StliveTestFinder >> testsFor: aTarget of: aClass [

	| suite found |
	suite := self suiteOf: aClass.
	found := self testsFor: aTarget in: suite.
	(found isEmpty and: [ aTarget case isNil and: [ aTarget selector numArgs = 0 and: [ aClass canUnderstand: aTarget selector ] ] ]) ifFalse: [ ^ found ].
	^ self ask: [ aClass isAbstract ifTrue: [ #(  ) ] ifFalse: [ { suite addTestNamed: aTarget selector } ] ] about: aClass name
]
