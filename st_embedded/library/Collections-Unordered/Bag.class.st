"
I count how often each element was added, and keep no order.
"
Class {
	#name : 'Bag',
	#superclass : 'Collection',
	#instVars : [
		'contents'
	],
	#category : 'Collections-Unordered',
	#package : 'Collections-Unordered'
}

{ #category : 'instance creation' }
Bag class >> new [

	^ self new: 4
]

{ #category : 'instance creation' }
Bag class >> new: capacity [

	^ self basicNew setContents: (Dictionary new: capacity); initialize; yourself
]

{ #category : 'comparing' }
Bag >> = other [

	^ self species == other species and: [ contents = other valuesAndCounts ]
]

{ #category : 'adding' }
Bag >> add: anObject [

	^ self add: anObject withOccurrences: 1
]

{ #category : 'adding' }
Bag >> add: anObject withOccurrences: count [

	contents at: anObject put: (self occurrencesOf: anObject) + count.
	^ anObject
]

{ #category : 'converting' }
Bag >> asBag [

	^ self
]

{ #category : 'enumerating' }
Bag >> associationsDo: aBlock [

	contents associationsDo: aBlock
]

{ #category : 'enumerating' }
Bag >> do: aBlock [

	contents keysAndValuesDo: [ :each :count | count timesRepeat: [ aBlock value: each ] ]
]

{ #category : 'enumerating' }
Bag >> doWithOccurrences: aBlock [

	contents keysAndValuesDo: aBlock
]

{ #category : 'testing' }
Bag >> includes: anObject [

	^ contents includesKey: anObject
]

{ #category : 'enumerating' }
Bag >> keysAndValuesDo: aBlock [

	contents keysAndValuesDo: aBlock
]

{ #category : 'accessing' }
Bag >> occurrencesOf: anObject [

	^ contents at: anObject ifAbsent: [ 0 ]
]

{ #category : 'copying' }
Bag >> postCopy [

	contents := contents copy
]

{ #category : 'removing' }
Bag >> remove: anObject ifAbsent: aBlock [

	| count |
	count := contents at: anObject ifAbsent: [ ^ aBlock value ].
	count = 1 ifTrue: [ contents removeKey: anObject ] ifFalse: [ contents at: anObject put: count - 1 ].
	^ anObject
]

{ #category : 'removing' }
Bag >> removeAll [

	contents removeAll
]

{ #category : 'removing' }
Bag >> removeKey: anObject ifAbsent: aBlock [
	"Takes out every occurrence."
	contents removeKey: anObject ifAbsent: [ ^ aBlock value ].
	^ anObject
]

{ #category : 'private' }
Bag >> setContents: aDictionary [

	contents := aDictionary
]

{ #category : 'accessing' }
Bag >> size [

	^ contents sumNumbers
]

{ #category : 'accessing' }
Bag >> sortedCounts [

	^ (contents associations collect: [ :each | each value -> each key ]) sorted: [ :a :b | a key >= b key ]
]

{ #category : 'accessing' }
Bag >> sortedElements [

	^ contents associations sorted
]

{ #category : 'accessing' }
Bag >> valuesAndCounts [

	^ contents
]
