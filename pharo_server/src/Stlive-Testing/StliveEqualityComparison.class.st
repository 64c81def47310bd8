"
I find why two objects are not equal. So I pass over the parts that #= takes for equal, and I line up sequences by their ends, so that one element too many is one difference.
"
Class {
	#name : 'StliveEqualityComparison',
	#superclass : 'StliveComparison',
	#instVars : [
		'identityClass'
	],
	#category : 'Stlive-Testing',
	#package : 'Stlive-Testing'
}

{ #category : 'accessing' }
StliveEqualityComparison class >> commonStartOf: left and: right [
	"How many of the first elements of two sequences are equal."

	| count |
	count := left size min: right size.
	1 to: count do: [ :index | (left at: index) = (right at: index) ifFalse: [ ^ index - 1 ] ].
	^ count
]

{ #category : 'accessing' }
StliveEqualityComparison class >> kindOf: anObject [

	| class |
	class := StliveExecution current classOf: anObject.
	(class includesBehavior: String) ifTrue: [ ^ #text ].
	(StliveContents isLeaf: anObject) ifTrue: [ ^ #leaf ].
	(class includesBehavior: Collection) ifFalse: [ ^ #object ].
	anObject isDictionary ifTrue: [ ^ #dictionary ].
	anObject isSequenceable ifTrue: [ ^ #sequence ].
	^ ((class includesBehavior: Set) or: [ class includesBehavior: Bag ]) ifTrue: [ #set ] ifFalse: [ #object ]
]

{ #category : 'comparing' }
StliveEqualityComparison >> compare: left with: right at: aPath [

	| kind isOfOneClass before |
	(isCut or: [ left = right ]) ifTrue: [ ^ self ].
	kind := self class kindOf: left.
	isOfOneClass := (StliveExecution current classOf: left) == (StliveExecution current classOf: right).
	(kind == (self class kindOf: right) and: [ (#( #sequence #dictionary #set ) includes: kind) or: [ kind == #object and: [ isOfOneClass ] ] ])
		ifFalse: [ ^ self note: { aPath. { left }. { right } } ].
	(self enter: left with: right at: aPath) ifFalse: [ ^ self ].
	(identityClass isNil and: [ kind == #object and: [ self comparesByIdentity: left ] ]) ifTrue: [ identityClass := left class ].
	before := differences size.
	kind == #sequence ifTrue: [ self compareElementsOf: left with: right at: aPath ].
	kind == #dictionary ifTrue: [ self compareEntriesOf: left with: right at: aPath ].
	kind == #set ifTrue: [ self compareMembersOf: left with: right at: aPath ].
	kind == #object ifTrue: [ self comparePartsOf: left with: right at: aPath ].
	(differences size = before and: [ isOfOneClass not ]) ifTrue: [ self note: { aPath. { left }. { right } } ]
]

{ #category : 'private' }
StliveEqualityComparison >> compareElementsOf: leftSequence with: rightSequence at: aPath [

	| left right start leftEnd rightEnd |
	left := leftSequence asArray.
	right := rightSequence asArray.
	start := self class commonStartOf: left and: right.
	leftEnd := left size.
	rightEnd := right size.
	[ leftEnd > start and: [ rightEnd > start and: [ (left at: leftEnd) = (right at: rightEnd) ] ] ] whileTrue: [
		leftEnd := leftEnd - 1.
		rightEnd := rightEnd - 1 ].
	start + 1 to: (leftEnd max: rightEnd) do: [ :index |
		| path |
		isCut ifTrue: [ ^ self ].
		path := aPath copyWith: index printString.
		index > leftEnd ifTrue: [ self note: { path. #(  ). { right at: index } } ].
		index > rightEnd ifTrue: [ self note: { path. { left at: index }. #(  ) } ].
		index <= (leftEnd min: rightEnd) ifTrue: [ self compare: (left at: index) with: (right at: index) at: path ] ]
]

{ #category : 'private' }
StliveEqualityComparison >> compareEntriesOf: left with: right at: aPath [

	left keysAndValuesDo: [ :key :value |
		isCut ifTrue: [ ^ self ].
		(right includesKey: key)
			ifTrue: [ value = (right at: key) ifFalse: [ self compare: value with: (right at: key) at: (self path: aPath toKey: key) ] ]
			ifFalse: [ self note: { self path: aPath toKey: key. { value }. #(  ) } ] ].
	right keysAndValuesDo: [ :key :value |
		isCut ifTrue: [ ^ self ].
		(left includesKey: key) ifFalse: [ self note: { self path: aPath toKey: key. #(  ). { value } } ] ]
]

{ #category : 'private' }
StliveEqualityComparison >> compareMembersOf: left with: right at: aPath [
	"In a Bag, each occurrence too many counts once."

	| leftBag rightBag |
	(left isKindOf: Set) & (right isKindOf: Set) ifTrue: [ ^ super compareMembersOf: left with: right at: aPath ].
	leftBag := left asBag.
	rightBag := right asBag.
	(leftBag asSet addAll: rightBag; yourself) do: [ :each |
		| surplus |
		surplus := (leftBag occurrencesOf: each) - (rightBag occurrencesOf: each).
		(surplus abs min: limit + 1) timesRepeat: [
			self note: (surplus > 0 ifTrue: [ { aPath. { each }. #(  ) } ] ifFalse: [ { aPath. #(  ). { each } } ]) ] ]
]

{ #category : 'private' }
StliveEqualityComparison >> comparesByIdentity: anObject [

	^ ((StliveExecution current classOf: anObject) lookupSelector: #=) == (Object lookupSelector: #=)
]

{ #category : 'accessing' }
StliveEqualityComparison >> identityClass [
	"The first class that I met whose instances are equal only to themselves, or nil."

	^ identityClass
]

{ #category : 'private' }
StliveEqualityComparison >> path: aPath toKey: aKey [

	^ aPath copyWith: (aKey printStringLimitedTo: 60)
]
