"
I hold no two elements that are equal, in no particular order.
"
Class {
	#name : 'Set',
	#superclass : 'HashedCollection',
	#category : 'Collections-Unordered',
	#package : 'Collections-Unordered'
}

{ #category : 'comparing' }
Set >> = other [

	^ self species == other species and: [ self size = other size and: [ other includesAll: self ] ]
]

{ #category : 'adding' }
Set >> add: anObject [

	| entry index |
	entry := anObject ifNil: [ NilSetElement ].
	index := self scanFor: anObject.
	(array at: index) ifNil: [ self atNewIndex: index put: entry ].
	^ anObject
]

{ #category : 'converting' }
Set >> asSet [

	^ self
]

{ #category : 'enumerating' }
Set >> collect: aBlock [

	^ self collect: aBlock into: (self species new: self size)
]

{ #category : 'enumerating' }
Set >> do: aBlock [

	| entries entry |
	entries := self entries.
	1 to: entries size do: [ :index |
		entry := entries at: index.
		aBlock value: (entry == NilSetElement ifFalse: [ entry ]) ]
]

{ #category : 'private' }
Set >> hasOnlyStableKeys [

	<primitive: 'Set.isStable'>
	^ false
]

{ #category : 'testing' }
Set >> includes: anObject [

	^ (array at: (self scanFor: anObject)) notNil
]

{ #category : 'set operations' }
Set >> intersection: aCollection [

	^ self copyEmpty addAll: (aCollection asArray select: [ :each | self includes: each ]); yourself
]

{ #category : 'private' }
Set >> keyOf: entry [

	^ entry == NilSetElement ifFalse: [ entry ]
]

{ #category : 'accessing' }
Set >> like: anObject [

	^ self like: anObject ifAbsent: [ nil ]
]

{ #category : 'accessing' }
Set >> like: anObject ifAbsent: aBlock [

	^ self keyOf: ((array at: (self scanFor: anObject)) ifNil: [ ^ aBlock value ])
]

{ #category : 'removing' }
Set >> remove: anObject ifAbsent: aBlock [

	| index |
	index := self scanFor: anObject.
	(array at: index) ifNil: [ ^ aBlock value ].
	self removeIndex: index.
	^ anObject
]

{ #category : 'private' }
Set >> scanFor: anObject [

	<primitive: 'Set.scan'>
	^ self probeFrom: anObject hash until: [ :each | each = anObject ]
]

{ #category : 'set operations' }
Set >> union: aCollection [

	^ self copyWithAll: aCollection
]
