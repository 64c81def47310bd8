"
I stand in for the TestResult that SUnit runs a suite with, and tell a StliveTestRunner of each verdict while the failing stack is still there. A real TestResult answers all else.
I am no subclass of it, because the server also loads into an image without SUnit.
"
Class {
	#name : 'StliveTestResult',
	#superclass : 'Object',
	#instVars : [
		'runner',
		'result',
		'outcomes',
		'exception'
	],
	#category : 'Stlive-Testing',
	#package : 'Stlive-Testing'
}

{ #category : 'instance creation' }
StliveTestResult class >> for: aRunner [

	^ self new setRunner: aRunner
]

{ #category : 'adding' }
StliveTestResult >> addError: aTestCase [

	self note: aTestCase as: 'error'.
	^ result addError: aTestCase
]

{ #category : 'adding' }
StliveTestResult >> addFailure: aTestCase [

	self note: aTestCase as: 'failed'.
	^ result addFailure: aTestCase
]

{ #category : 'adding' }
StliveTestResult >> addPass: aTestCase [

	runner runCase: aTestCase by: [ runner attempt notePass ].
	^ result addPass: aTestCase
]

{ #category : 'adding' }
StliveTestResult >> addSkip: aTestCase [

	| cause |
	cause := self takeException.
	runner runCase: aTestCase by: [ runner attempt noteSkip: cause ].
	^ result addSkip: aTestCase
]

{ #category : 'reflective operations' }
StliveTestResult >> doesNotUnderstand: aMessage [

	^ aMessage sendTo: result
]

{ #category : 'adding' }
StliveTestResult >> mergeWith: aResult [

	aResult errors do: [ :each | self addError: each ].
	aResult unexpectedFailures asArray , aResult expectedDefects asArray do: [ :each | self addFailure: each ].
	aResult expectedPasses , aResult unexpectedPasses do: [ :each | self addPass: each ].
	aResult skipped do: [ :each | self addSkip: each ]
]

{ #category : 'private' }
StliveTestResult >> note: aTestCase as: anOutcome [

	| cause |
	cause := self takeException.
	runner runCase: aTestCase by: [ runner failedAs: anOutcome by: cause ]
]

{ #category : 'running' }
StliveTestResult >> runCase: aTestCase [

	runner runCase: aTestCase by: [
		[
		StliveHost current announceRunOf: aTestCase to: self during: [ aTestCase runCaseManaged ].
		self addPass: aTestCase ]
			on: outcomes
			do: [ :raised |
				runner isTerminating ifTrue: [ raised pass ].
				exception := raised.
				[ raised sunitAnnounce: aTestCase toResult: self ] ensure: [ exception := nil ] ] ]
]

{ #category : 'private' }
StliveTestResult >> setRunner: aRunner [

	runner := aRunner.
	result := TestResult new.
	outcomes := TestResult failure , TestResult skip , TestResult warning , TestResult error
]

{ #category : 'private' }
StliveTestResult >> takeException [
	"nil for a verdict that a test or a suite adds by itself."

	| taken |
	taken := exception.
	exception := nil.
	^ taken
]
