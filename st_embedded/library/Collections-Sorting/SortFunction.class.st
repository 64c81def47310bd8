"
I am an ordering that can be reversed and chained, and that stands wherever a sort block does: #size ascending , #name descending.
My collator is a block that answers -1, 0 or 1 for two elements.
"
Class {
	#name : 'SortFunction',
	#superclass : 'Object',
	#instVars : [
		'collator'
	],
	#category : 'Collections-Sorting',
	#package : 'Collections-Sorting'
}

{ #category : 'instance creation' }
SortFunction class >> collator: aBlock [

	^ self new setCollator: aBlock
]

{ #category : 'instance creation' }
SortFunction class >> property: aBlock [

	^ PropertySortFunction new setProperty: aBlock
]

{ #category : 'composing' }
SortFunction >> , other [

	| next |
	next := other asSortFunction.
	^ SortFunction collator: [ :a :b |
		| order |
		order := self collate: a with: b.
		order = 0 ifTrue: [ next collate: a with: b ] ifFalse: [ order ] ]
]

{ #category : 'composing' }
SortFunction >> asSortFunction [

	^ self
]

{ #category : 'evaluating' }
SortFunction >> collate: a with: b [

	^ collator value: a value: b
]

{ #category : 'evaluating' }
SortFunction >> collator [

	^ collator
]

{ #category : 'private' }
SortFunction >> placingNil: side [

	^ SortFunction collator: [ :a :b |
		a
			ifNil: [ b ifNil: [ 0 ] ifNotNil: [ side ] ]
			ifNotNil: [ b ifNil: [ side negated ] ifNotNil: [ self collate: a with: b ] ] ]
]

{ #category : 'composing' }
SortFunction >> reversed [

	^ SortFunction collator: [ :a :b | self collate: b with: a ]
]

{ #category : 'private' }
SortFunction >> setCollator: aBlock [

	collator := aBlock
]

{ #category : 'composing' }
SortFunction >> undefinedFirst [

	^ self placingNil: -1
]

{ #category : 'composing' }
SortFunction >> undefinedLast [

	^ self placingNil: 1
]

{ #category : 'evaluating' }
SortFunction >> value: a value: b [

	^ (self collate: a with: b) <= 0
]
