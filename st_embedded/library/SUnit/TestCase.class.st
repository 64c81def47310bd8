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

	(self == TestCase or: [ self shouldInheritSelectors not ]) ifTrue: [ ^ self testSelectors ].
	^ (self allSelectors select: [ :each | each isTestSelector and: [ each ~= #testSelector ] ]) asArray sorted
]

{ #category : 'building suites' }
TestCase class >> buildSuite [

	self isAbstract ifFalse: [ ^ self buildSuiteFromSelectors ].
	^ (TestSuite named: self name asString)
		addTests: (self allSubclasses reject: [ :each | each isAbstract ] thenCollect: [ :each | each buildSuiteFromSelectors ]);
		yourself
]

{ #category : 'building suites' }
TestCase class >> buildSuiteFromSelectors [

	^ (TestSuite named: self name asString) addTests: (self allTestSelectors collect: [ :each | self selector: each ]); yourself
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
TestCase >> debug [

	[ self runCase ] ensure: [ TestResource resetResources: self resources ]
]

{ #category : 'accessing' }
TestCase >> defaultTimeLimit [

	^ self class defaultTimeLimit
]

{ #category : 'accessing' }
TestCase >> expectedFailures [

	^ #(  )
]

{ #category : 'testing' }
TestCase >> isExpectedFailure [

	^ (self expectedFailures includes: testSelector) or: [
		(self class lookupSelector: testSelector) ifNil: [ false ] ifNotNil: [ :method | method hasPragmaNamed: #expectedFailure ] ]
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
		self setUp.
		self performTest ] ensure: [ self tearDown ]
]

{ #category : 'running' }
TestCase >> runCaseManaged [

	self runCase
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

{ #category : 'accessing' }
TestCase >> timeLimit: aDuration [
	"The embedded runtime sets no time limit of its own on a test."
]
