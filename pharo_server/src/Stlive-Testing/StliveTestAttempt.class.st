"
I am one run of one StliveTest, and gather what SUnit and the server report of it. A test can fail more than once, as in its body and in its tearDown; the first failure gives the outcome.
"
Class {
	#name : 'StliveTestAttempt',
	#superclass : 'Object',
	#instVars : [
		'test',
		'startedAt',
		'failures',
		'hasPassed',
		'isSkipped',
		'message',
		'isExpectedFailure'
	],
	#category : 'Stlive-Testing',
	#package : 'Stlive-Testing'
}

{ #category : 'instance creation' }
StliveTestAttempt class >> of: aTest [

	^ self new setTest: aTest
]

{ #category : 'reporting' }
StliveTestAttempt >> add: aFailure [

	failures := failures copyWith: aFailure.
	^ aFailure
]

{ #category : 'converting' }
StliveTestAttempt >> asEndJson [

	| json |
	json := Dictionary new.
	self hasFailed ifTrue: [ self failure describeInto: json ].
	^ json
		  at: 'test' put: test asJson;
		  at: 'outcome' put: self outcome;
		  at: 'message' put: (self hasFailed ifTrue: [ self failure message ] ifFalse: [ message ]);
		  at: 'went_on' put: (failures anySatisfy: [ :each | each wasStopped ]);
		  yourself
]

{ #category : 'reporting' }
StliveTestAttempt >> conclude: shouldPass [
	"The test has ended by itself."

	failures ifNotEmpty: [ ^ isExpectedFailure := shouldPass not and: [ failures allSatisfy: [ :each | each stop isNil ] ] ].
	hasPassed & shouldPass not ifTrue: [
		^ self add: (StliveTestFailure outcome: 'unexpected_pass' message: 'It is marked as an expected failure, and passed.') ].
	hasPassed | isSkipped ifFalse: [ message := 'Its class or its suite did not run it.' ]
]

{ #category : 'accessing' }
StliveTestAttempt >> failure [

	^ failures first
]

{ #category : 'accessing' }
StliveTestAttempt >> failureAt: aStop [

	^ failures detect: [ :each | each stop == aStop ] ifNone: [ nil ]
]

{ #category : 'testing' }
StliveTestAttempt >> hasFailed [

	^ failures notEmpty and: [ isExpectedFailure not ]
]

{ #category : 'testing' }
StliveTestAttempt >> hasPassed [

	^ hasPassed and: [ failures isEmpty ]
]

{ #category : 'accessing' }
StliveTestAttempt >> message [
	"Why it was skipped."

	^ message
]

{ #category : 'accessing' }
StliveTestAttempt >> milliseconds [

	^ Time millisecondClockValue - startedAt
]

{ #category : 'reporting' }
StliveTestAttempt >> notePass [

	hasPassed := true
]

{ #category : 'reporting' }
StliveTestAttempt >> noteSkip: anExceptionOrNil [

	isSkipped := true.
	message := anExceptionOrNil ifNotNil: [ StliveStop textOf: [ anExceptionOrNil messageText ] ]
]

{ #category : 'accessing' }
StliveTestAttempt >> outcome [

	failures ifNotEmpty: [ ^ isExpectedFailure ifTrue: [ 'expected_failure' ] ifFalse: [ failures first outcome ] ].
	^ hasPassed ifTrue: [ 'passed' ] ifFalse: [ 'skipped' ]
]

{ #category : 'reporting' }
StliveTestAttempt >> retractFailureAt: aStop [

	failures := failures reject: [ :each | each stop == aStop ]
]

{ #category : 'private' }
StliveTestAttempt >> setTest: aTest [

	test := aTest.
	startedAt := Time millisecondClockValue.
	failures := #(  ).
	hasPassed := isSkipped := isExpectedFailure := false
]

{ #category : 'accessing' }
StliveTestAttempt >> test [

	^ test
]
