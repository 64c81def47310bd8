"
I run test cases and other suites, and release their resources afterwards.
"
Class {
	#name : 'TestSuite',
	#superclass : 'Object',
	#instVars : [
		'name',
		'tests'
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

	^ (tests flatCollect: [ :each | each resources ]) removeDuplicates; yourself
]

{ #category : 'running' }
TestSuite >> run [

	| result |
	result := TestResult new.
	[ self run: result ] ensure: [ TestResource resetResources: self resources ].
	^ result
]

{ #category : 'running' }
TestSuite >> run: aResult [

	tests do: [ :each | each run: aResult ]
]

{ #category : 'accessing' }
TestSuite >> tests [

	^ tests
]
