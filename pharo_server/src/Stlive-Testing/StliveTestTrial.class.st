"
I am one attempt at one test, in a run of its own and with a time limit. A failure leaves the run suspended, until I am told to end it.
"
Class {
	#name : 'StliveTestTrial',
	#superclass : 'Object',
	#instVars : [
		'test',
		'run',
		'outcome',
		'stop',
		'json'
	],
	#category : 'Stlive-Testing',
	#package : 'Stlive-Testing'
}

{ #category : 'instance creation' }
StliveTestTrial class >> of: aTest [

	^ self new setTest: aTest
]

{ #category : 'accessing' }
StliveTestTrial >> asJson [

	^ json
]

{ #category : 'private' }
StliveTestTrial >> awaitRestWithin: milliseconds [
	"Breakpoints are for debugging a test, so the run goes on from them."

	| answer |
	answer := run root outcomeOf: [ run start ] within: milliseconds.
	[ run root isSuspended and: [ run root stop isAimed ] ] whileTrue: [
		| before |
		before := answer at: 'output'.
		answer := run root outcomeOf: [ run root control resume ] within: milliseconds.
		answer at: 'output' put: before , (answer at: 'output') ].
	^ answer
]

{ #category : 'accessing' }
StliveTestTrial >> cause [
	"Failures have one cause if the same kind of exception comes from the same place in the user's code."

	| frame |
	stop ifNil: [ ^ outcome , ' ' , test id ].
	frame := stop firstApplicationFrame ifNil: [ ^ stop reason , ' ' , test id ].
	stop exception ifNil: [ ^ stop reason , ' ' , (stop reason = 'recursion' ifTrue: [ stop cycle sorted printString ] ifFalse: [ frame label ]) ].
	^ stop exception class name , ' ' , frame label , ' ' , (stop rangeOf: frame context) first printString
]

{ #category : 'private' }
StliveTestTrial >> describeEnd [

	run root hasValue ifFalse: [
		outcome := 'error'.
		^ json at: 'message' put: 'The test''s process was terminated.' ].
	outcome := run operation summary outcomes first.
	outcome = 'continued' ifTrue: [ outcome := 'error' ].
	outcome = 'unexpected_pass' ifTrue: [ json at: 'message' put: 'It is marked as an expected failure, and passed.' ].
	outcome = 'skipped' ifTrue: [ json at: 'message' put: (run operation summary skipReason ifNotNil: [ :reason | reason asString ]) ]
]

{ #category : 'private' }
StliveTestTrial >> describeStop [

	| frame |
	outcome := { 'assertion' -> 'failed'. 'timeout' -> 'timeout' } asDictionary at: stop reason ifAbsent: [ 'error' ].
	frame := stop detectFrame: [ :each | each method selector == test method selector ].
	json
		at: 'stop' put: stop asJson;
		at: 'test_frame' put: (frame ifNotNil: [ frame asJson ])
]

{ #category : 'running' }
StliveTestTrial >> end [

	run terminate
]

{ #category : 'private' }
StliveTestTrial >> firstStop [
	"In the test's own process, or else in one that it forked."

	run root isSuspended ifTrue: [ ^ run root stop ].
	run hasFailed ifFalse: [ ^ nil ].
	^ (StliveRuns current sessions detect: [ :each | each run == run and: [ each isSuspended ] ] ifNone: [ ^ nil ]) stop
]

{ #category : 'running' }
StliveTestTrial >> interrupt [

	run root control interruptFor: 'pause'
]

{ #category : 'testing' }
StliveTestTrial >> isRed [

	^ (#( 'passed' 'skipped' 'expected_failure' ) includes: outcome) not
]

{ #category : 'testing' }
StliveTestTrial >> owesCleanUp [
	"Whether the suspended test has a tearDown or an unwind block ahead, without which later tests might go wrong."

	(test testClass lookupSelector: #tearDown) methodClass == (TestCase lookupSelector: #tearDown) methodClass ifFalse: [ ^ true ].
	run processes size > 1 ifTrue: [ ^ true ].
	stop detectFrame: [ :each |
		each method selector == #performTest ifTrue: [ ^ false ].
		#( #ensure: #ifCurtailed: ) includes: each method selector ].
	^ true
]

{ #category : 'running' }
StliveTestTrial >> runWithin: millisecondsOrNil [

	| started answer output |
	started := Time millisecondClockValue.
	answer := self awaitRestWithin: (millisecondsOrNil ifNil: [ StliveGuard value: [ test timeLimit ] within: 1000 ifFailed: [ :failure | 10000 ] ifStuck: [ 10000 ] ]).
	output := answer at: 'output'.
	json := Dictionary new.
	json
		at: 'test' put: test asJson;
		at: 'ms' put: Time millisecondClockValue - started;
		at: 'output' put: (output size > 4000 ifTrue: [ (output first: 4000) , '...' ] ifFalse: [ output ]).
	stop := self firstStop.
	stop ifNil: [ self describeEnd ] ifNotNil: [ self describeStop ].
	json at: 'outcome' put: outcome
]

{ #category : 'accessing' }
StliveTestTrial >> session [

	^ stop ifNotNil: [ stop control session ]
]

{ #category : 'private' }
StliveTestTrial >> setTest: aTest [

	| operation |
	test := aTest.
	operation := StliveTestOperation target: aTest id.
	operation leaveResources.
	run := StliveRuns current newRunOf: operation owner: StliveRuns current shell
]

{ #category : 'accessing' }
StliveTestTrial >> test [

	^ test
]

{ #category : 'testing' }
StliveTestTrial >> wasInterrupted [

	^ stop notNil and: [ stop reason = 'pause' ]
]
