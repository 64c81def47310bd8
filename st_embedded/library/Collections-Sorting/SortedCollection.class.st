"
I keep my elements in the order of my sortBlock, or ascending when I have none.
"
Class {
	#name : 'SortedCollection',
	#superclass : 'OrderedCollection',
	#instVars : [
		'sortBlock'
	],
	#category : 'Collections-Sorting',
	#package : 'Collections-Sorting'
}

{ #category : 'instance creation' }
SortedCollection class >> sortBlock: aSortBlock [

	^ self new sortBlock: aSortBlock
]

{ #category : 'instance creation' }
SortedCollection class >> sortUsing: aSortBlock [

	^ self sortBlock: aSortBlock
]

{ #category : 'copying' }
SortedCollection >> , aCollection [

	^ self copy addAll: aCollection; yourself
]

{ #category : 'adding' }
SortedCollection >> add: anObject [

	^ super add: anObject afterIndex: (self countNotAfter: anObject)
]

{ #category : 'adding' }
SortedCollection >> add: anObject afterIndex: index [

	^ self shouldNotImplement
]

{ #category : 'adding' }
SortedCollection >> addAll: aCollection [

	self setContents: self asArray , aCollection asArray; reSort.
	^ aCollection
]

{ #category : 'adding' }
SortedCollection >> addFirst: anObject [

	^ self shouldNotImplement
]

{ #category : 'adding' }
SortedCollection >> addLast: anObject [

	^ self shouldNotImplement
]

{ #category : 'accessing' }
SortedCollection >> at: index put: anObject [

	^ self shouldNotImplement
]

{ #category : 'private' }
SortedCollection >> collected: anArray [

	^ OrderedCollection withAll: anArray
]

{ #category : 'copying' }
SortedCollection >> copyEmpty [

	^ self species sortBlock: sortBlock
]

{ #category : 'private' }
SortedCollection >> copyLike: elements [
	"The elements are taken to be in order."
	^ self copyEmpty setContents: elements asArray copy
]

{ #category : 'private' }
SortedCollection >> countNotAfter: anObject [

	| low high middle each |
	low := 0.
	high := self size.
	[ low < high ] whileTrue: [
		middle := low + high // 2.
		each := array at: firstIndex + middle.
		(sortBlock ifNil: [ each <= anObject ] ifNotNil: [ sortBlock value: each value: anObject ])
			ifTrue: [ low := middle + 1 ]
			ifFalse: [ high := middle ] ].
	^ low
]

{ #category : 'sorting' }
SortedCollection >> reSort [

	self setContents: (sortBlock ifNil: [ self asArray sorted ] ifNotNil: [ self asArray sorted: sortBlock ])
]

{ #category : 'copying' }
SortedCollection >> reversed [

	^ self collected: self asArray reversed
]

{ #category : 'sorting' }
SortedCollection >> sort [

	self reSort
]

{ #category : 'sorting' }
SortedCollection >> sort: aSortBlock [

	self sortBlock: aSortBlock
]

{ #category : 'accessing' }
SortedCollection >> sortBlock [

	^ sortBlock
]

{ #category : 'accessing' }
SortedCollection >> sortBlock: aSortBlock [

	sortBlock := aSortBlock.
	self reSort
]

{ #category : 'sorting' }
SortedCollection >> sorted [

	^ self asSortedCollection
]

{ #category : 'sorting' }
SortedCollection >> sorted: aSortBlock [

	^ self asSortedCollection: aSortBlock
]
