"
I am the value of a run of tests: how many had which outcome.
"
Class {
	#name : 'StliveTestSummary',
	#superclass : 'Object',
	#instVars : [
		'counts',
		'skipReason'
	],
	#category : 'Stlive-Testing',
	#package : 'Stlive-Testing'
}

{ #category : 'accessing' }
StliveTestSummary >> add: anOutcome [

	counts at: anOutcome put: (counts at: anOutcome ifAbsent: [ 0 ]) + 1
]

{ #category : 'initialization' }
StliveTestSummary >> initialize [

	super initialize.
	counts := Dictionary new
]

{ #category : 'testing' }
StliveTestSummary >> isFailure [

	^ #( 'failed' 'continued' 'unexpected_pass' ) anySatisfy: [ :each | counts includesKey: each ]
]

{ #category : 'accessing' }
StliveTestSummary >> outcomes [

	^ counts keys asArray
]

{ #category : 'printing' }
StliveTestSummary >> printOn: aStream [

	| total |
	total := counts values inject: 0 into: [ :sum :each | sum + each ].
	aStream print: total - (counts at: 'skipped' ifAbsent: [ 0 ]); nextPutAll: ' ran'.
	self wording do: [ :each |
		counts at: each key ifPresent: [ :count | aStream nextPutAll: ', '; print: count; space; nextPutAll: each value ] ]
]

{ #category : 'accessing' }
StliveTestSummary >> skipReason [

	^ skipReason
]

{ #category : 'accessing' }
StliveTestSummary >> skipReason: aStringOrNil [

	skipReason := aStringOrNil
]

{ #category : 'printing' }
StliveTestSummary >> wording [

	^ { 'passed' -> 'passed'.
	  'failed' -> 'failed'.
	  'skipped' -> 'skipped'.
	  'expected_failure' -> 'failed as expected'.
	  'unexpected_pass' -> 'passed but should have failed'.
	  'continued' -> 'went on after a failure' }
]
