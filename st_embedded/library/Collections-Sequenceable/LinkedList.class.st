"
I am a chain of links: cheap to change at the front, and walked to reach an index.
"
Class {
	#name : 'LinkedList',
	#superclass : 'SequenceableCollection',
	#instVars : [
		'firstLink',
		'lastLink'
	],
	#category : 'Collections-Sequenceable',
	#package : 'Collections-Sequenceable'
}

{ #category : 'instance creation' }
LinkedList class >> new: capacity [

	^ self new
]

{ #category : 'adding' }
LinkedList >> add: anObject [

	^ self addLast: anObject
]

{ #category : 'adding' }
LinkedList >> addFirst: anObject [

	| link |
	link := anObject asLink.
	link nextLink: firstLink.
	firstLink := link.
	lastLink ifNil: [ lastLink := link ].
	^ link
]

{ #category : 'adding' }
LinkedList >> addLast: anObject [

	| link |
	link := anObject asLink.
	lastLink ifNil: [ firstLink := link ] ifNotNil: [ lastLink nextLink: link ].
	^ lastLink := link
]

{ #category : 'accessing' }
LinkedList >> at: index [

	^ (self linkAt: index) value
]

{ #category : 'accessing' }
LinkedList >> at: index put: anObject [

	(self linkAt: index) value: anObject.
	^ anObject
]

{ #category : 'enumerating' }
LinkedList >> collect: aBlock [

	^ self collected: (self asArray collect: aBlock)
]

{ #category : 'private' }
LinkedList >> collected: anArray [

	^ self class withAll: anArray
]

{ #category : 'copying' }
LinkedList >> copyWith: anObject [

	^ self copy add: anObject; yourself
]

{ #category : 'enumerating' }
LinkedList >> do: aBlock [

	self linksDo: [ :link | aBlock value: link value ]
]

{ #category : 'accessing' }
LinkedList >> first [

	^ self firstLink value
]

{ #category : 'accessing' }
LinkedList >> firstLink [

	self emptyCheck.
	^ firstLink
]

{ #category : 'accessing' }
LinkedList >> isEmpty [

	^ firstLink isNil
]

{ #category : 'accessing' }
LinkedList >> last [

	^ self lastLink value
]

{ #category : 'accessing' }
LinkedList >> lastLink [

	self emptyCheck.
	^ lastLink
]

{ #category : 'private' }
LinkedList >> linkAt: index [

	| count |
	count := 0.
	self linksDo: [ :link | (count := count + 1) = index ifTrue: [ ^ link ] ].
	^ self errorSubscriptBounds: index
]

{ #category : 'enumerating' }
LinkedList >> linksDo: aBlock [

	| link |
	link := firstLink.
	[ link isNil ] whileFalse: [ aBlock value: link. link := link nextLink ]
]

{ #category : 'copying' }
LinkedList >> postCopy [

	| original |
	original := self shallowCopy.
	self removeAll.
	original linksDo: [ :link | self addLast: (link copy nextLink: nil; yourself) ]
]

{ #category : 'removing' }
LinkedList >> remove: anObject ifAbsent: aBlock [

	^ self removeAt: (self asArray indexOf: anObject ifAbsent: [ ^ aBlock value ])
]

{ #category : 'removing' }
LinkedList >> removeAll [

	firstLink := lastLink := nil
]

{ #category : 'private' }
LinkedList >> removeAt: index [

	| link previous |
	link := self linkAt: index.
	index = 1
		ifTrue: [ firstLink := link nextLink ]
		ifFalse: [ (previous := self linkAt: index - 1) nextLink: link nextLink ].
	link == lastLink ifTrue: [ lastLink := previous ].
	link nextLink: nil.
	^ link value
]

{ #category : 'removing' }
LinkedList >> removeFirst [

	self emptyCheck.
	^ self removeAt: 1
]

{ #category : 'removing' }
LinkedList >> removeLast [

	self emptyCheck.
	^ self removeAt: self size
]

{ #category : 'enumerating' }
LinkedList >> select: aBlock [

	^ self collected: (self asArray select: aBlock)
]

{ #category : 'accessing' }
LinkedList >> size [

	^ self count: [ :each | true ]
]

{ #category : 'accessing' }
LinkedList >> species [

	^ Array
]

{ #category : 'enumerating' }
LinkedList >> withIndexCollect: aBlock [

	^ self asArray withIndexCollect: aBlock
]
