"
I hold the StliveTests in the suite of one test class, and know which of them are chosen for a run.
The tests of plain TestSuites run one by one, in the suite's order. A subclass of TestSuite may run its tests in any way, so it is left to run them itself.
My #ownTest, Class>>#suite, takes the blame for what fails outside every test. If the suite cannot be built, it is my only test.
"
Class {
	#name : 'StliveTestSuite',
	#superclass : 'Object',
	#instVars : [
		'testClass',
		'name',
		'packageName',
		'suite',
		'isCustom',
		'tests',
		'bySelector',
		'byId',
		'ownTest',
		'buildFailure',
		'chosenSuite',
		'byTestCase',
		'expectedFailures'
	],
	#category : 'Stlive-Testing',
	#package : 'Stlive-Testing'
}

{ #category : 'instance creation' }
StliveTestSuite class >> of: aTestClass [
	"This runs the class's code."

	^ (self new setTestClass: aTestClass) build
]

{ #category : 'instance creation' }
StliveTestSuite class >> of: aTestClass failedWith: aString [

	^ (self new setTestClass: aTestClass) beBrokenBy: aString
]

{ #category : 'private' }
StliveTestSuite >> add: aTestCase [

	| selector test |
	selector := ((aTestCase isKindOf: TestCase) or: [ aTestCase respondsTo: #selector ]) ifTrue: [ aTestCase selector asSymbol ] ifFalse: [ #run ].
	test := tests add: (StliveTest in: self selector: selector testCase: aTestCase).
	(bySelector at: selector ifAbsentPut: [ OrderedCollection new: 1 ]) add: test.
	^ test
]

{ #category : 'private' }
StliveTestSuite >> addAllIn: aSuite [

	aSuite class == TestSuite ifFalse: [ isCustom := true ].
	aSuite tests do: [ :each | (each isKindOf: TestSuite) ifTrue: [ self addAllIn: each ] ifFalse: [ self add: each ] ]
]

{ #category : 'finding' }
StliveTestSuite >> addTestNamed: aSymbol [
	"One that the suite leaves out can still be asked for by name. This runs the class's code."

	| testCase |
	testCase := testClass selector: aSymbol.
	suite := suite copy instVarNamed: #tests put: (suite tests asOrderedCollection copyWith: testCase); yourself.
	^ self add: testCase
]

{ #category : 'private' }
StliveTestSuite >> beBrokenBy: aString [

	buildFailure := aString.
	tests add: ownTest
]

{ #category : 'private' }
StliveTestSuite >> build [

	| names |
	suite := testClass suite.
	self addAllIn: suite.
	names := StliveCaseNames for: testClass.
	bySelector do: [ :each | names name: each ]
]

{ #category : 'accessing' }
StliveTestSuite >> chosenTests [

	^ tests select: [ :each | each isChosen ]
]

{ #category : 'private' }
StliveTestSuite >> copyOf: aSuite keeping: someTestCases [
	"A class may answer the same suite every time, so that is not changed."

	| kept |
	kept := OrderedCollection new.
	aSuite tests do: [ :each |
		(each isKindOf: TestSuite)
			ifTrue: [
				| part |
				part := self copyOf: each keeping: someTestCases.
				part tests ifNotEmpty: [ kept add: part ] ]
			ifFalse: [ (someTestCases includes: each) ifTrue: [ kept add: each ] ] ].
	^ aSuite copy instVarNamed: #tests put: kept; yourself
]

{ #category : 'testing' }
StliveTestSuite >> expectedFailuresOf: aTestCase [
	"nil if its class has its own rule. SUnit would read the pragmas of the whole class again for each test."

	^ expectedFailures at: aTestCase class ifAbsentPut: [
		  (self overrides: #( #shouldPass #isExpectedFailure #expectedFailures ) in: aTestCase class) ifFalse: [ aTestCase expectedFailures asSet ] ]
]

{ #category : 'testing' }
StliveTestSuite >> hasPendingTests [

	^ tests anySatisfy: [ :each | each isPending ]
]

{ #category : 'testing' }
StliveTestSuite >> isCustom [

	^ isCustom
]

{ #category : 'accessing' }
StliveTestSuite >> name [

	^ name
]

{ #category : 'testing' }
StliveTestSuite >> overrides: someSelectors in: aClass [

	^ someSelectors anySatisfy: [ :each | (aClass lookupSelector: each) ~~ (TestCase lookupSelector: each) ]
]

{ #category : 'accessing' }
StliveTestSuite >> ownTest [

	^ ownTest
]

{ #category : 'accessing' }
StliveTestSuite >> packageName [

	^ packageName
]

{ #category : 'finding' }
StliveTestSuite >> pendingTestFor: aTestCase [
	"A custom suite may run a copy of a test case, or run one twice."

	| same |
	(byTestCase ifNotNil: [ byTestCase at: aTestCase ifAbsent: [ nil ] ]) ifNotNil: [ :test | test isPending ifTrue: [ ^ test ] ].
	same := bySelector at: aTestCase selector asSymbol ifAbsent: [ #(  ) ].
	^ same detect: [ :each | each isPending ] ifNone: [
		  | case |
		  case := same ifEmpty: [ nil ] ifNotEmpty: [ 'run ' , (same size + 1) printString ].
		  (self add: aTestCase) case: case ]
]

{ #category : 'accessing' }
StliveTestSuite >> pendingTests [

	^ tests select: [ :each | each isPending ]
]

{ #category : 'running' }
StliveTestSuite >> runPendingWith: aResult for: aRunner [

	| pending |
	pending := self pendingTests ifEmpty: [ ^ self ].
	buildFailure ifNotNil: [
		"Once more, so that the failure has a stack."
		self class of: testClass.
		^ Error signal: 'The suite of ' , name , ' could not be built when the run began (' , buildFailure , '). Run it again.' ].
	isCustom ifTrue: [
		byTestCase := IdentityDictionary new.
		pending do: [ :each | byTestCase at: each testCase put: each ].
		^ (self suiteOf: pending) run: aResult ].
	(chosenSuite ifNil: [ chosenSuite := self suiteOf: pending ]) setUp.
	"An observer may choose more of them meanwhile."
	1 to: tests size do: [ :index |
		| test |
		test := tests at: index.
		test isPending ifTrue: [ aRunner run: test by: [ test testCase run: aResult ] ] ]
]

{ #category : 'private' }
StliveTestSuite >> setTestClass: aTestClass [

	testClass := aTestClass.
	name := aTestClass name asString.
	packageName := aTestClass package name asString.
	isCustom := false.
	tests := OrderedCollection new.
	bySelector := IdentityDictionary new.
	expectedFailures := IdentityDictionary new.
	ownTest := StliveTest in: self selector: #suite testCase: nil
]

{ #category : 'testing' }
StliveTestSuite >> shouldPass: aTestCase [

	^ (self expectedFailuresOf: aTestCase)
		  ifNil: [ (aTestCase respondsTo: #shouldPass) not or: [ aTestCase shouldPass ] ]
		  ifNotNil: [ :selectors | (selectors includes: aTestCase selector) not ]
]

{ #category : 'private' }
StliveTestSuite >> suiteOf: someTests [

	| testCases |
	someTests size = tests size ifTrue: [ ^ suite ].
	testCases := IdentitySet new.
	someTests do: [ :each | testCases add: each testCase ].
	^ self copyOf: suite keeping: testCases
]

{ #category : 'accessing' }
StliveTestSuite >> target [
	"What a client calls all my tests."

	^ name
]

{ #category : 'running' }
StliveTestSuite >> tearDown [
	"A custom suite has torn itself down, unless it failed to set up or is suspended."

	(isCustom ifTrue: [ suite ] ifFalse: [ chosenSuite ]) ifNotNil: [ :used | TestResource resetResources: used resources ]
]

{ #category : 'accessing' }
StliveTestSuite >> testClass [

	^ testClass
]

{ #category : 'accessing' }
StliveTestSuite >> tests [

	^ tests
]

{ #category : 'finding' }
StliveTestSuite >> testsNamed: aSymbol [

	(buildFailure notNil or: [ aSymbol == ownTest selector ]) ifTrue: [ ^ tests ].
	^ bySelector at: aSymbol ifAbsent: [ #(  ) ]
]

{ #category : 'finding' }
StliveTestSuite >> testsNamed: aSymbol case: aString [

	buildFailure ifNotNil: [ ^ tests ].
	byId ifNil: [
		byId := Dictionary new.
		tests do: [ :each | byId at: each id put: each ] ].
	^ { byId at: name , '>>#' , aSymbol , '[' , aString , ']' ifAbsent: [ ^ #(  ) ] }
]
