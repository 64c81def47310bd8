"
I run test cases and sort them by outcome. A test that fails as expected counts as passed; one that passes against expectation, as a failure.
"
Class {
	#name : 'TestResult',
	#superclass : 'Object',
	#instVars : [
		'passed',
		'failures',
		'errors',
		'skipped'
	],
	#category : 'SUnit',
	#package : 'SUnit'
}

{ #category : 'exceptions' }
TestResult class >> error [

	^ Error
]

{ #category : 'exceptions' }
TestResult class >> exError [

	^ Error
]

{ #category : 'exceptions' }
TestResult class >> failure [

	^ TestFailure
]

{ #category : 'exceptions' }
TestResult class >> skip [

	^ TestSkipped
]

{ #category : 'exceptions' }
TestResult class >> warning [

	^ Deprecation
]

{ #category : 'adding' }
TestResult >> addError: aTestCase [

	^ errors add: aTestCase
]

{ #category : 'adding' }
TestResult >> addFailure: aTestCase [

	^ failures add: aTestCase
]

{ #category : 'adding' }
TestResult >> addPass: aTestCase [

	^ passed add: aTestCase
]

{ #category : 'adding' }
TestResult >> addSkip: aTestCase [

	^ skipped add: aTestCase
]

{ #category : 'accessing' }
TestResult >> defects [

	^ self errors , self failures
]

{ #category : 'counting' }
TestResult >> errorCount [

	^ self errors size
]

{ #category : 'accessing' }
TestResult >> errors [

	^ self unexpectedErrors
]

{ #category : 'counting' }
TestResult >> expectedDefectCount [

	^ self expectedDefects size
]

{ #category : 'accessing' }
TestResult >> expectedDefects [

	^ errors , failures reject: [ :each | each shouldPass ]
]

{ #category : 'counting' }
TestResult >> expectedPassCount [

	^ self expectedPasses size
]

{ #category : 'accessing' }
TestResult >> expectedPasses [

	^ passed select: [ :each | each shouldPass ]
]

{ #category : 'counting' }
TestResult >> failureCount [

	^ self failures size
]

{ #category : 'accessing' }
TestResult >> failures [

	^ self unexpectedFailures , self unexpectedPasses
]

{ #category : 'testing' }
TestResult >> hasErrors [

	^ self errors notEmpty
]

{ #category : 'testing' }
TestResult >> hasFailures [

	^ self failures notEmpty
]

{ #category : 'testing' }
TestResult >> hasPassed [

	^ self defects isEmpty
]

{ #category : 'initialization' }
TestResult >> initialize [

	super initialize.
	passed := OrderedCollection new.
	failures := OrderedCollection new.
	errors := OrderedCollection new.
	skipped := OrderedCollection new
]

{ #category : 'running' }
TestResult >> mergeWith: aResult [

	passed addAll: aResult expectedPasses , aResult unexpectedPasses.
	failures addAll: aResult unexpectedFailures , aResult expectedDefects.
	errors addAll: aResult errors.
	skipped addAll: aResult skipped
]

{ #category : 'accessing' }
TestResult >> passed [

	^ self expectedPasses , self expectedDefects
]

{ #category : 'counting' }
TestResult >> passedCount [

	^ self passed size
]

{ #category : 'printing' }
TestResult >> printOn: aStream [

	self runCount = 0 ifTrue: [ ^ aStream nextPutAll: 'No tests ran' ].
	aStream nextPutAll: ('{1} ran, {2} passed, {3} skipped, {4} expected {5}, {6} {7}, {8} {9}, {10} passed unexpected' format: {
		self runCount.
		self expectedPassCount.
		self skippedCount.
		self expectedDefectCount.
		'failure' asPluralBasedOn: self expectedDefectCount.
		self unexpectedFailureCount.
		'failure' asPluralBasedOn: self unexpectedFailureCount.
		self unexpectedErrorCount.
		'error' asPluralBasedOn: self unexpectedErrorCount.
		self unexpectedPassCount })
]

{ #category : 'running' }
TestResult >> runCase: aTestCase [

	[ aTestCase runCaseManaged. self addPass: aTestCase ]
		on: TestFailure , TestSkipped , Error
		do: [ :raised | raised sunitAnnounce: aTestCase toResult: self ]
]

{ #category : 'counting' }
TestResult >> runCount [

	^ self tests size
]

{ #category : 'accessing' }
TestResult >> skipped [

	^ skipped
]

{ #category : 'counting' }
TestResult >> skippedCount [

	^ skipped size
]

{ #category : 'accessing' }
TestResult >> tests [

	^ passed , failures , errors
]

{ #category : 'counting' }
TestResult >> unexpectedErrorCount [

	^ self unexpectedErrors size
]

{ #category : 'accessing' }
TestResult >> unexpectedErrors [

	^ errors select: [ :each | each shouldPass ]
]

{ #category : 'counting' }
TestResult >> unexpectedFailureCount [

	^ self unexpectedFailures size
]

{ #category : 'accessing' }
TestResult >> unexpectedFailures [

	^ failures select: [ :each | each shouldPass ]
]

{ #category : 'counting' }
TestResult >> unexpectedPassCount [

	^ self unexpectedPasses size
]

{ #category : 'accessing' }
TestResult >> unexpectedPasses [

	^ passed reject: [ :each | each shouldPass ]
]
