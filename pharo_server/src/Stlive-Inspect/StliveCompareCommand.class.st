"
I compare two objects, and say at which paths through their slots and elements they differ.
"
Class {
	#name : 'StliveCompareCommand',
	#superclass : 'StliveInspectCommand',
	#instVars : [
		'differences',
		'visited',
		'isCut'
	],
	#category : 'Stlive-Inspect',
	#package : 'Stlive-Inspect'
}

{ #category : 'accessing' }
StliveCompareCommand class >> op [

	^ 'object.compare'
]

{ #category : 'private' }
StliveCompareCommand >> compare: left with: right at: aPath [

	| partners |
	left == right ifTrue: [ ^ self ].
	((StliveContents isLeaf: left) or: [ StliveContents isLeaf: right ]) ifTrue: [
		^ left = right ifFalse: [ self note: { aPath. { left }. { right } } ] ].
	(StliveExecution current classOf: left) == (StliveExecution current classOf: right) ifFalse: [ ^ self note: { aPath. { left }. { right } } ].
	partners := visited at: left ifAbsentPut: [ IdentitySet new ].
	(partners includes: right) ifTrue: [ ^ self ].
	partners add: right.
	(aPath size >= 20 or: [ visited size > 10000 ]) ifTrue: [ ^ isCut := true ].
	((left isKindOf: Set) or: [ left isKindOf: Bag ])
		ifTrue: [ self compareMembersOf: left with: right at: aPath ]
		ifFalse: [ self comparePartsOf: left with: right at: aPath ]
]

{ #category : 'private' }
StliveCompareCommand >> compareMembersOf: left with: right at: aPath [

	left do: [ :each | (left occurrencesOf: each) > (right occurrencesOf: each) ifTrue: [ self note: { aPath. { each }. #(  ) } ] ].
	right do: [ :each | (right occurrencesOf: each) > (left occurrencesOf: each) ifTrue: [ self note: { aPath. #(  ). { each } } ] ]
]

{ #category : 'private' }
StliveCompareCommand >> comparePartsOf: left with: right at: aPath [

	| others theirs |
	theirs := self partsOf: right.
	others := Dictionary new.
	theirs do: [ :each | others at: each name put: each ].
	(self partsOf: left) do: [ :each |
		(others removeKey: each name ifAbsent: [ nil ])
			ifNil: [ self note: { self path: aPath to: each. { each value }. #(  ) } ]
			ifNotNil: [ :other | self compare: each value with: other value at: (self path: aPath to: each) ] ].
	theirs do: [ :each | (others includesKey: each name) ifTrue: [ self note: { self path: aPath to: each. #(  ). { each value } } ] ]
]

{ #category : 'executing' }
StliveCompareCommand >> execute [

	| left right isEqual printer |
	left := self objectAt: 'left'.
	right := self objectAt: 'right'.
	differences := OrderedCollection new.
	visited := IdentityDictionary new.
	isCut := false.
	self ask: [ self compare: left with: right at: #(  ) ].
	isEqual := StliveGuard value: [ (left = right) == true ] within: 1000 ifFailed: [ :failure | nil ] ifStuck: [ nil ].
	printer := self printer.
	^ { 'identical' -> (left == right).
	  'equal' -> isEqual.
	  'cut' -> isCut.
	  'differences' -> (differences asArray collect: [ :each |
		   { 'path' -> each first copy.
		   'left' -> (each second ifNotEmpty: [ :one | printer describe: one first ] ifEmpty: [ nil ]).
		   'right' -> (each third ifNotEmpty: [ :one | printer describe: one first ] ifEmpty: [ nil ]) } asDictionary ]) } asDictionary
]

{ #category : 'private' }
StliveCompareCommand >> note: aDifference [
	"A path and the two sides, each an Array of one object, or empty if that side has none."

	differences size < (self at: 'limit') ifTrue: [ differences add: aDifference ] ifFalse: [ isCut := true ]
]

{ #category : 'private' }
StliveCompareCommand >> partsOf: anObject [

	| contents |
	contents := StliveContents of: anObject limit: 10000.
	contents key > contents value size ifTrue: [ isCut := true ].
	^ contents value
]

{ #category : 'private' }
StliveCompareCommand >> path: aPath to: aPart [

	^ aPath copyWith: (StliveContents nameOf: aPart)
]
