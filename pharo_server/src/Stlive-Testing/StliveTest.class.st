"
I am one test method of one SUnit class. A parametrised test is one test, which runs with each set of parameters.
"
Class {
	#name : 'StliveTest',
	#superclass : 'Object',
	#instVars : [
		'testClass',
		'selector'
	],
	#category : 'Stlive-Testing',
	#package : 'Stlive-Testing'
}

{ #category : 'instance creation' }
StliveTest class >> class: aClass selector: aSymbol [

	^ self new setClass: aClass selector: aSymbol
]

{ #category : 'converting' }
StliveTest >> asJson [

	^ { 'id' -> self id.
	  'class_name' -> testClass name asString.
	  'selector' -> selector asString.
	  'package' -> testClass package name asString.
	  'defined_in' -> self method origin name asString } asDictionary
]

{ #category : 'private' }
StliveTest >> cases [

	(testClass respondsTo: #testParameters) ifFalse: [ ^ { testClass selector: selector } ].
	^ (self casesIn: testClass buildSuite) select: [ :each | each selector == selector ]
]

{ #category : 'private' }
StliveTest >> casesIn: aSuite [

	^ aSuite tests asArray flatCollect: [ :each |
		  (each isKindOf: TestSuite) ifTrue: [ self casesIn: each ] ifFalse: [ { each } ] ]
]

{ #category : 'accessing' }
StliveTest >> id [

	^ testClass name asString , '>>#' , selector
]

{ #category : 'accessing' }
StliveTest >> method [

	^ testClass lookupSelector: selector
]

{ #category : 'accessing' }
StliveTest >> resources [

	^ testClass resources
]

{ #category : 'private' }
StliveTest >> runCase: aTestCase [

	aTestCase isExpectedFailure ifFalse: [
		aTestCase runCase.
		^ 'passed' ].
	^ [
	  aTestCase runCase.
	  'unexpected_pass' ]
		  on: TestFailure , Error
		  do: [ 'expected_failure' ]
]

{ #category : 'running' }
StliveTest >> runNoting: aBlock [
	"Answer the outcome; aBlock gets the reason for a skip. A failure is left to the debugger."

	| outcomes |
	outcomes := self cases collect: [ :each |
		            [ self runCase: each ]
			            on: TestSkipped
			            do: [ :skip |
				            aBlock value: skip messageText.
				            'skipped' ] ].
	^ #( 'unexpected_pass' 'passed' 'expected_failure' ) detect: [ :each | outcomes includes: each ] ifNone: [ 'skipped' ]
]

{ #category : 'private' }
StliveTest >> setClass: aClass selector: aSymbol [

	testClass := aClass.
	selector := aSymbol asSymbol
]

{ #category : 'accessing' }
StliveTest >> testClass [

	^ testClass
]

{ #category : 'accessing' }
StliveTest >> timeLimit [
	"In milliseconds. A test that sets a limit of its own wants more time than usual."

	({ self method. testClass lookupSelector: #setUp } anySatisfy: [ :each | each sendsSelector: #timeLimit: ]) ifTrue: [ ^ 300000 ].
	^ (testClass respondsTo: #defaultTimeLimit)
		  ifTrue: [ testClass defaultTimeLimit asMilliSeconds ]
		  ifFalse: [ 10000 ]
]
