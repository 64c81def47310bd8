"
Each of my subclass's methods whose name starts with 'test' is one test. An instance runs one of them, between setUp and tearDown.
"
Class {
	#name : 'TestCase',
	#superclass : 'TestAsserter',
	#instVars : [
		'testSelector'
	],
	#category : 'SUnit',
	#package : 'SUnit'
}

{ #category : 'accessing' }
TestCase class >> allTestSelectors [

	self shouldInheritSelectors ifFalse: [ ^ self testSelectors ].
	^ ((self withAllSuperclasses copyUpTo: TestCase) flatCollect: [ :each | each testSelectors asArray ]) asSet asArray sorted
]

{ #category : 'building suites' }
TestCase class >> buildSuite [

	self isAbstract ifFalse: [ ^ self buildSuiteFromSelectors ].
	^ (self suiteClass named: self name asString)
		addTests: (self allSubclasses reject: [ :each | each isAbstract ] thenCollect: [ :each | each buildSuiteFromSelectors ]);
		yourself
]

{ #category : 'building suites' }
TestCase class >> buildSuiteFromMethods: selectors [

	^ (self suiteClass named: self name asString) addTests: (selectors collect: [ :each | self selector: each ]); yourself
]

{ #category : 'building suites' }
TestCase class >> buildSuiteFromSelectors [

	^ self buildSuiteFromMethods: self allTestSelectors
]

{ #category : 'running' }
TestCase class >> debug: aSymbol [

	^ (self selector: aSymbol) debug
]

{ #category : 'accessing' }
TestCase class >> defaultTimeLimit [

	^ 10 seconds
]

{ #category : 'testing' }
TestCase class >> isAbstract [

	^ self == TestCase
]

{ #category : 'testing' }
TestCase class >> isTestCase [

	^ true
]

{ #category : 'accessing' }
TestCase class >> resources [

	^ #(  )
]

{ #category : 'running' }
TestCase class >> run: aSymbol [

	^ (self selector: aSymbol) run
]

{ #category : 'instance creation' }
TestCase class >> selector: aSymbol [

	^ self new setTestSelector: aSymbol
]

{ #category : 'testing' }
TestCase class >> shouldInheritSelectors [

	^ self ~~ TestCase and: [ self superclass isAbstract or: [ self testSelectors isEmpty ] ]
]

{ #category : 'building suites' }
TestCase class >> suite [

	^ self buildSuite
]

{ #category : 'accessing' }
TestCase class >> testSelectors [

	^ (self selectors select: [ :each | each isTestSelector ]) asArray sorted
]

{ #category : 'running' }
TestCase >> cleanUpInstanceVariables [
	"A result keeps its tests, and must not keep their fixtures too."

	self class instSize = TestCase instSize ifTrue: [ ^ self ].
	self class allInstVarNames doWithIndex: [ :name :index |
		(self instanceVariablesToKeep includes: name asString) ifFalse: [ self instVarAt: index put: nil ] ]
]

{ #category : 'running' }
TestCase >> debug [

	[ self runCaseManaged ] ensure: [ TestResource resetResources: self resources ]
]

{ #category : 'accessing' }
TestCase >> defaultTimeLimit [

	^ self class defaultTimeLimit
]

{ #category : 'accessing' }
TestCase >> executionEnvironment [

	^ CurrentExecutionEnvironment value
]

{ #category : 'accessing' }
TestCase >> executionProcessMonitor [

	^ self executionEnvironment processMonitor
]

{ #category : 'accessing' }
TestCase >> expectedFailures [

	^ (self class withAllSuperclasses copyUpTo: TestCase) flatCollect: [ :class |
		class methods select: [ :each | each hasPragmaNamed: #expectedFailure ] thenCollect: [ :each | each selector ] ]
]

{ #category : 'accessing' }
TestCase >> instanceVariablesToKeep [

	^ #( 'testSelector' )
]

{ #category : 'testing' }
TestCase >> isExpectedFailure [

	^ self expectedFailures includes: testSelector
]

{ #category : 'running' }
TestCase >> performTest [

	self perform: testSelector
]

{ #category : 'printing' }
TestCase >> printOn: aStream [

	| owner |
	aStream nextPutAll: self class name.
	testSelector ifNil: [ ^ self ].
	owner := self class whichClassIncludesSelector: testSelector.
	(owner isNil or: [ owner == self class ]) ifFalse: [ aStream nextPut: $(; nextPutAll: owner name; nextPut: $) ].
	aStream nextPutAll: '>>'; print: testSelector
]

{ #category : 'accessing' }
TestCase >> resources [

	^ self class resources
]

{ #category : 'running' }
TestCase >> run [

	| result |
	result := TestResult new.
	[ self run: result ] ensure: [ TestResource resetResources: self resources ].
	^ result
]

{ #category : 'running' }
TestCase >> run: aResult [

	aResult runCase: self
]

{ #category : 'running' }
TestCase >> runCase [

	self resources do: [ :each | each availableFor: self ].
	[
	[
		self setUp.
		self performTest ] ensure: [ self tearDown ] ] ensure: [ self cleanUpInstanceVariables ]
]

{ #category : 'running' }
TestCase >> runCaseManaged [

	self executionEnvironment runTestsBy: [ self executionEnvironment runTestCase: self ]
]

{ #category : 'accessing' }
TestCase >> selector [

	^ testSelector
]

{ #category : 'private' }
TestCase >> setTestSelector: aSymbol [

	testSelector := aSymbol asSymbol
]

{ #category : 'testing' }
TestCase >> shouldPass [

	^ self isExpectedFailure not
]

{ #category : 'running' }
TestCase >> skipOnPharoCITestingEnvironment [
	"The embedded runtime never runs Pharo's own builds."
]

{ #category : 'running' }
TestCase >> timeLimit: aDuration [

	self executionEnvironment maxTimeForTest: aDuration
]
