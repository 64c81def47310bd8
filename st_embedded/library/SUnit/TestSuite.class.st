"
I run test cases and other suites, between setting up their resources and releasing them.
"
Class {
	#name : 'TestSuite',
	#superclass : 'Object',
	#instVars : [
		'name',
		'tests',
		'resources'
	],
	#category : 'SUnit',
	#package : 'SUnit'
}

{ #category : 'instance creation' }
TestSuite class >> named: aString [

	^ self new name: aString
]

{ #category : 'adding' }
TestSuite >> addTest: aTest [

	^ tests add: aTest
]

{ #category : 'adding' }
TestSuite >> addTests: someTests [

	tests addAll: someTests
]

{ #category : 'initialization' }
TestSuite >> initialize [

	super initialize.
	tests := OrderedCollection new
]

{ #category : 'accessing' }
TestSuite >> name [

	^ name
]

{ #category : 'accessing' }
TestSuite >> name: aString [

	name := aString
]

{ #category : 'accessing' }
TestSuite >> resources [

	^ resources ifNil: [ (tests flatCollect: [ :each | each resources ]) removeDuplicates; yourself ]
]

{ #category : 'accessing' }
TestSuite >> resources: resourceClasses [

	resources := resourceClasses
]

{ #category : 'running' }
TestSuite >> run [

	| result |
	result := TestResult new.
	self run: result.
	^ result
]

{ #category : 'running' }
TestSuite >> run: aResult [

	CurrentExecutionEnvironment value runTestsBy: [ self runWith: [ :each | each run: aResult ] ]
]

{ #category : 'running' }
TestSuite >> runWith: aBlock [

	self setUp.
	[ tests do: aBlock ] ensure: [ self tearDown ]
]

{ #category : 'running' }
TestSuite >> setUp [

	self resources do: [ :each |
		each isAvailable ifFalse: [ TestFailure signal: 'The resource ' , each name , ' is not available.' ] ]
]

{ #category : 'running' }
TestSuite >> tearDown [

	TestResource resetResources: self resources
]

{ #category : 'accessing' }
TestSuite >> tests [

	^ tests
]
