"
I find changes that nobody announced, as #compileSilently: makes them, quickly enough for every run of tests. For each class I keep a sum over its compiled methods, and read its source only when that differs.
"
Class {
	#name : 'StliveSilentChanges',
	#superclass : 'StliveService',
	#instVars : [
		'sums'
	],
	#category : 'Stlive-Sync',
	#package : 'Stlive-Sync'
}

{ #category : 'private' }
StliveSilentChanges >> keysOf: aClass [

	| ledger own |
	ledger := StliveLedger current.
	own := (ledger at: aClass name asString) ifNil: [ #(  ) ] ifNotNil: [
		       (StliveDefinition keysOf: aClass) select: [ :each |
			       (ledger at: each) isNil and: [ (StliveDefinition keyed: each) packageName = aClass package name asString ] ] ].
	^ (ledger keysOfClassNamed: aClass name asString) , own
]

{ #category : 'looking' }
StliveSilentChanges >> look [

	| changed |
	changed := (StliveLedger current classNames collect: [ :each | StliveDefinition classNamed: each ]) select: [ :each |
		           each notNil and: [ (sums at: each name ifAbsent: [ nil ]) ~= (self sumOf: each) ] ].
	changed ifEmpty: [ ^ self ].
	StliveJournal current scanKeys: (changed flatCollect: [ :each | self keysOf: each ]).
	changed do: [ :each | sums at: each name put: (self sumOf: each) ]
]

{ #category : 'lifecycle' }
StliveSilentChanges >> start [

	sums := Dictionary new
]

{ #category : 'private' }
StliveSilentChanges >> sumOf: aClass [

	| sum |
	sum := aClass sharedPoolNames size.
	{ aClass. aClass class } do: [ :side | side methodsDo: [ :each | sum := sum + each identityHash ] ].
	^ sum
]
