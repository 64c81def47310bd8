"
I am the result of one test in a plain run, and a link in the list of them. The test's process appends to that list while the command reads it, and neither needs a lock.
"
Class {
	#name : 'StliveTrial',
	#superclass : 'Object',
	#instVars : [
		'test',
		'outcome',
		'milliseconds',
		'output',
		'details',
		'next'
	],
	#category : 'Stlive-Testing',
	#package : 'Stlive-Testing'
}

{ #category : 'instance creation' }
StliveTrial class >> of: anAttempt output: aString [

	^ self new setAttempt: anAttempt output: aString
]

{ #category : 'converting' }
StliveTrial >> asJson [

	| json |
	json := details ifNil: [ Dictionary new ] ifNotNil: [ details copy ].
	^ json
		  at: 'test' put: test asJson;
		  at: 'outcome' put: outcome;
		  at: 'ms' put: milliseconds;
		  at: 'output' put: output;
		  yourself
]

{ #category : 'accessing' }
StliveTrial >> details [
	"The fields that most results lack."

	^ details ifNil: [ details := Dictionary new ]
]

{ #category : 'accessing' }
StliveTrial >> next [

	^ next
]

{ #category : 'accessing' }
StliveTrial >> next: aTrial [

	^ next := aTrial
]

{ #category : 'private' }
StliveTrial >> setAttempt: anAttempt output: aString [

	test := anAttempt test.
	outcome := anAttempt outcome.
	milliseconds := anAttempt milliseconds.
	output := aString size > 4000 ifTrue: [ (aString first: 4000) , '...' ] ifFalse: [ aString ].
	anAttempt message ifNotNil: [ :message | self details at: 'message' put: message ]
]
