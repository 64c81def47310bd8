"
I find an entry by the hash of its key. array is a table with open addressing, in which nil marks a free slot; tally counts the entries.
"
Class {
	#name : 'HashedCollection',
	#superclass : 'Collection',
	#instVars : [
		'tally',
		'array'
	],
	#category : 'Collections-Unordered',
	#package : 'Collections-Unordered'
}

{ #category : 'instance creation' }
HashedCollection class >> new [

	^ self basicNew initialize: 5
]

{ #category : 'instance creation' }
HashedCollection class >> new: capacity [

	^ self basicNew initialize: (self tableSizeFor: capacity)
]

{ #category : 'private' }
HashedCollection class >> primeFrom: minimum [

	<primitive: 'Hashed.tableSize'>
	^ self primitiveFailed
]

{ #category : 'private' }
HashedCollection class >> tableSizeFor: capacity [
	"Table sizes follow Pharo's, so that small collections enumerate in the same order there and here."

	^ self primeFrom: (capacity * 4 // 3 max: 7)
]

{ #category : 'instance creation' }
HashedCollection class >> withAll: aCollection [

	^ (self new: aCollection size) addAll: aCollection; yourself
]

{ #category : 'accessing' }
HashedCollection >> array [

	^ array
]

{ #category : 'private' }
HashedCollection >> atNewIndex: index put: entry [

	array at: index put: entry.
	tally := tally + 1.
	array size - tally < (array size // 4) ifTrue: [ self rehashInto: (self class primeFrom: array size * 2) ]
]

{ #category : 'accessing' }
HashedCollection >> capacity [

	^ array size
]

{ #category : 'copying' }
HashedCollection >> copyEmpty [

	^ self species new
]

{ #category : 'private' }
HashedCollection >> entries [

	<primitive: 'Hashed.entries'>
	^ self primitiveFailed
]

{ #category : 'private' }
HashedCollection >> hasOnlyStableKeys [

	^ false
]

{ #category : 'initialization' }
HashedCollection >> initialize: tableSize [

	array := Array new: tableSize.
	tally := 0.
	self initialize
]

{ #category : 'accessing' }
HashedCollection >> isEmpty [

	^ tally = 0
]

{ #category : 'private' }
HashedCollection >> keyOf: entry [

	^ self subclassResponsibility
]

{ #category : 'private' }
HashedCollection >> place: entry [

	array at: (self scanFor: (self keyOf: entry)) put: entry
]

{ #category : 'copying' }
HashedCollection >> postCopy [

	array := array copy
]

{ #category : 'private' }
HashedCollection >> probeFrom: hash until: matchBlock [

	| index entry |
	index := hash \\ array size + 1.
	[ (entry := array at: index) isNil or: [ matchBlock value: (self keyOf: entry) ] ] whileFalse: [
		index := index \\ array size + 1 ].
	^ index
]

{ #category : 'private' }
HashedCollection >> rehash [

	self rehashInto: array size
]

{ #category : 'private' }
HashedCollection >> rehashInto: tableSize [

	<primitive: 'Hashed.rehash'>
	| entries |
	entries := self entries.
	array := Array new: tableSize.
	1 to: entries size do: [ :index | self place: (entries at: index) ].
	tally := self entries size
]

{ #category : 'removing' }
HashedCollection >> removeAll [

	array := Array new: 5.
	tally := 0
]

{ #category : 'private' }
HashedCollection >> removeIndex: index [
	"The entries behind the gap may have been pushed past it, so they are placed again."

	| next entry |
	array at: index put: nil.
	tally := tally - 1.
	next := index.
	[ (entry := array at: (next := next \\ array size + 1)) isNil ] whileFalse: [
		array at: next put: nil.
		self place: entry ]
]

{ #category : 'initialization' }
HashedCollection >> restoredFromSnapshot [
	"Identity hashes change from one process to the next."

	self hasOnlyStableKeys ifFalse: [ self rehash ]
]

{ #category : 'private' }
HashedCollection >> scanFor: key [
	"The index of the entry for key, or of the free slot where it belongs."

	^ self subclassResponsibility
]

{ #category : 'accessing' }
HashedCollection >> size [

	^ tally
]
