"
I am a sequence that grows and shrinks at both ends. My elements are those of array from firstIndex to lastIndex.
"
Class {
	#name : 'OrderedCollection',
	#superclass : 'SequenceableCollection',
	#instVars : [
		'array',
		'firstIndex',
		'lastIndex'
	],
	#category : 'Collections-Sequenceable',
	#package : 'Collections-Sequenceable'
}

{ #category : 'instance creation' }
OrderedCollection class >> new [

	^ self new: 10
]

{ #category : 'instance creation' }
OrderedCollection class >> new: capacity [

	^ self basicNew setCollection: (Array new: capacity); initialize; yourself
]

{ #category : 'instance creation' }
OrderedCollection class >> new: size withAll: anObject [

	^ self withAll: (Array new: size withAll: anObject)
]

{ #category : 'instance creation' }
OrderedCollection class >> ofSize: size [

	^ self new: size withAll: nil
]

{ #category : 'adding' }
OrderedCollection >> add: anObject [

	^ self addLast: anObject
]

{ #category : 'adding' }
OrderedCollection >> add: anObject after: existing [

	^ self add: anObject afterIndex: (self indexOf: existing ifAbsent: [ self errorNotFound: existing ])
]

{ #category : 'adding' }
OrderedCollection >> add: anObject afterIndex: index [

	| slot |
	(index between: 0 and: self size) ifFalse: [ ^ self errorSubscriptBounds: index ].
	lastIndex = array size ifTrue: [ self makeRoom: 0 ].
	slot := firstIndex + index.
	lastIndex := lastIndex + 1.
	array replaceFrom: slot + 1 to: lastIndex with: (array copyFrom: slot to: lastIndex - 1) startingAt: 1.
	^ array at: slot put: anObject
]

{ #category : 'adding' }
OrderedCollection >> add: anObject before: existing [

	^ self add: anObject beforeIndex: (self indexOf: existing ifAbsent: [ self errorNotFound: existing ])
]

{ #category : 'adding' }
OrderedCollection >> add: anObject beforeIndex: index [

	^ self add: anObject afterIndex: index - 1
]

{ #category : 'adding' }
OrderedCollection >> addAll: aCollection [

	^ self addAllLast: aCollection
]

{ #category : 'adding' }
OrderedCollection >> addAllFirst: aCollection [

	aCollection asArray reverseDo: [ :each | self addFirst: each ].
	^ aCollection
]

{ #category : 'adding' }
OrderedCollection >> addAllLast: aCollection [

	aCollection asArray do: [ :each | self addLast: each ].
	^ aCollection
]

{ #category : 'adding' }
OrderedCollection >> addFirst: anObject [

	firstIndex = 1 ifTrue: [ self makeRoom: self size + 2 ].
	^ array at: (firstIndex := firstIndex - 1) put: anObject
]

{ #category : 'adding' }
OrderedCollection >> addLast: anObject [

	<primitive: 'Ordered.addLast'>
	lastIndex = array size ifTrue: [ self makeRoom: 0 ].
	^ array at: (lastIndex := lastIndex + 1) put: anObject
]

{ #category : 'converting' }
OrderedCollection >> asArray [

	^ array copyFrom: firstIndex to: lastIndex
]

{ #category : 'converting' }
OrderedCollection >> asOrderedCollection [

	^ self class == OrderedCollection ifTrue: [ self ] ifFalse: [ super asOrderedCollection ]
]

{ #category : 'accessing' }
OrderedCollection >> at: index [

	<primitive: 'Ordered.at'>
	^ array at: (self slotOf: index)
]

{ #category : 'accessing' }
OrderedCollection >> at: index ifAbsentPut: aBlock [

	[ self size < index ] whileTrue: [ self add: nil ].
	^ (self at: index) ifNil: [ self at: index put: aBlock value ]
]

{ #category : 'accessing' }
OrderedCollection >> at: index put: anObject [

	^ array at: (self slotOf: index) put: anObject
]

{ #category : 'accessing' }
OrderedCollection >> capacity [

	^ array size
]

{ #category : 'copying' }
OrderedCollection >> copyEmpty [

	^ self species new
]

{ #category : 'copying' }
OrderedCollection >> copyFrom: start to: stop [

	^ stop < start ifTrue: [ self copyEmpty ] ifFalse: [ self copyLike: (array copyFrom: (self slotOf: start) to: (self slotOf: stop)) ]
]

{ #category : 'private' }
OrderedCollection >> copyLike: elements [
	"A subclass may check what is added."

	| result |
	result := self copyEmpty.
	result class == OrderedCollection ifTrue: [ ^ result setContents: elements asArray copy ].
	elements do: [ :each | result addLast: each ].
	^ result
]

{ #category : 'enumerating' }
OrderedCollection >> do: aBlock [
	"Elements that aBlock adds at the end are visited too."

	| slot |
	slot := firstIndex - 1.
	[ (slot := slot + 1) <= lastIndex ] whileTrue: [ aBlock value: (array at: slot) ]
]

{ #category : 'searching' }
OrderedCollection >> indexOf: anObject startingAt: start [

	<primitive: 'Ordered.indexOf'>
	^ super indexOf: anObject startingAt: start
]

{ #category : 'private' }
OrderedCollection >> insert: anObject before: slot [

	^ self add: anObject afterIndex: slot - firstIndex
]

{ #category : 'accessing' }
OrderedCollection >> isEmpty [

	^ lastIndex < firstIndex
]

{ #category : 'private' }
OrderedCollection >> makeRoom: spareInFront [

	| elements |
	elements := self asArray.
	array := (Array new: spareInFront) , elements , (Array new: elements size + 2).
	firstIndex := spareInFront + 1.
	lastIndex := spareInFront + elements size
]

{ #category : 'copying' }
OrderedCollection >> postCopy [

	array := array copy
]

{ #category : 'removing' }
OrderedCollection >> remove: anObject ifAbsent: aBlock [

	^ self removeAt: (self indexOf: anObject ifAbsent: [ ^ aBlock value ])
]

{ #category : 'removing' }
OrderedCollection >> removeAll [

	self setCollection: (Array new: 10)
]

{ #category : 'removing' }
OrderedCollection >> removeAllSuchThat: aBlock [

	self setContents: (self asArray reject: aBlock)
]

{ #category : 'removing' }
OrderedCollection >> removeAt: index [

	| slot removed |
	slot := self slotOf: index.
	removed := array at: slot.
	array replaceFrom: slot to: lastIndex - 1 with: array startingAt: slot + 1.
	self removeLast.
	^ removed
]

{ #category : 'removing' }
OrderedCollection >> removeDuplicates [

	| seen |
	seen := Set new.
	self removeAllSuchThat: [ :each |
		(seen includes: each) or: [
			seen add: each.
			false ] ]
]

{ #category : 'removing' }
OrderedCollection >> removeFirst [

	| removed |
	self emptyCheck.
	removed := array at: firstIndex.
	array at: firstIndex put: nil.
	firstIndex := firstIndex + 1.
	^ removed
]

{ #category : 'removing' }
OrderedCollection >> removeFirst: count [

	^ (1 to: count) collect: [ :each | self removeFirst ]
]

{ #category : 'removing' }
OrderedCollection >> removeLast [

	| removed |
	self emptyCheck.
	removed := array at: lastIndex.
	array at: lastIndex put: nil.
	lastIndex := lastIndex - 1.
	^ removed
]

{ #category : 'removing' }
OrderedCollection >> removeLast: count [

	^ ((1 to: count) collect: [ :each | self removeLast ]) reversed
]

{ #category : 'removing' }
OrderedCollection >> reset [

	self removeAll
]

{ #category : 'private' }
OrderedCollection >> setCollection: anArray [

	array := anArray.
	firstIndex := 1.
	lastIndex := 0
]

{ #category : 'private' }
OrderedCollection >> setContents: anArray [

	self setCollection: anArray.
	lastIndex := anArray size
]

{ #category : 'accessing' }
OrderedCollection >> size [

	^ lastIndex - firstIndex + 1
]

{ #category : 'private' }
OrderedCollection >> slotOf: index [

	(index < 1 or: [ index > self size ]) ifTrue: [ ^ self errorSubscriptBounds: index ].
	^ firstIndex + index - 1
]

{ #category : 'sorting' }
OrderedCollection >> sort [

	self setContents: self asArray sorted
]

{ #category : 'sorting' }
OrderedCollection >> sort: aSortBlock [

	self setContents: (self asArray sorted: aSortBlock)
]
