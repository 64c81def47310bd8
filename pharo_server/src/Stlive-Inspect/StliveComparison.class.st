"
I walk two objects side by side, and note at which paths through their slots and elements they differ. That runs user code, so callers guard it.
A difference is an Array of a path and the two sides. Each side is an Array of one object, or empty if it has none there.
"
Class {
	#name : 'StliveComparison',
	#superclass : 'Object',
	#instVars : [
		'limit',
		'differences',
		'visited',
		'isCut'
	],
	#category : 'Stlive-Inspect',
	#package : 'Stlive-Inspect'
}

{ #category : 'instance creation' }
StliveComparison class >> limit: aCount [

	^ self new setLimit: aCount
]

{ #category : 'comparing' }
StliveComparison >> compare: left with: right at: aPath [

	left == right ifTrue: [ ^ self ].
	((StliveContents isLeaf: left) or: [ StliveContents isLeaf: right ]) ifTrue: [
		^ left = right ifFalse: [ self note: { aPath. { left }. { right } } ] ].
	(StliveExecution current classOf: left) == (StliveExecution current classOf: right) ifFalse: [ ^ self note: { aPath. { left }. { right } } ].
	(self enter: left with: right at: aPath) ifFalse: [ ^ self ].
	((left isKindOf: Set) or: [ left isKindOf: Bag ])
		ifTrue: [ self compareMembersOf: left with: right at: aPath ]
		ifFalse: [ self comparePartsOf: left with: right at: aPath ]
]

{ #category : 'private' }
StliveComparison >> compareMembersOf: left with: right at: aPath [

	left do: [ :each | (left occurrencesOf: each) > (right occurrencesOf: each) ifTrue: [ self note: { aPath. { each }. #(  ) } ] ].
	right do: [ :each | (right occurrencesOf: each) > (left occurrencesOf: each) ifTrue: [ self note: { aPath. #(  ). { each } } ] ]
]

{ #category : 'private' }
StliveComparison >> comparePartsOf: left with: right at: aPath [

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

{ #category : 'accessing' }
StliveComparison >> differences [

	^ differences asArray
]

{ #category : 'private' }
StliveComparison >> enter: left with: right at: aPath [
	"Answer whether to look inside this pair. Each is entered once, so that a cycle ends."

	| partners |
	partners := visited at: left ifAbsentPut: [ IdentitySet new ].
	(partners includes: right) ifTrue: [ ^ false ].
	partners add: right.
	(aPath size < 20 and: [ visited size <= 10000 ]) ifTrue: [ ^ true ].
	isCut := true.
	^ false
]

{ #category : 'testing' }
StliveComparison >> isCut [
	"Whether there may be more differences than I have noted."

	^ isCut
]

{ #category : 'private' }
StliveComparison >> note: aDifference [

	differences size < limit ifTrue: [ differences add: aDifference ] ifFalse: [ isCut := true ]
]

{ #category : 'private' }
StliveComparison >> partsOf: anObject [

	| contents |
	contents := StliveContents of: anObject limit: 10000.
	contents key > contents value size ifTrue: [ isCut := true ].
	^ contents value
]

{ #category : 'private' }
StliveComparison >> path: aPath to: aPart [

	^ aPath copyWith: (StliveContents nameOf: aPart)
]

{ #category : 'private' }
StliveComparison >> setLimit: aCount [

	limit := aCount.
	differences := OrderedCollection new.
	visited := IdentityDictionary new.
	isCut := false
]
