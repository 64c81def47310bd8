"
My elements have an order and are reached by an index that starts at 1. A subclass supplies at:, at:put: and size.
"
Class {
	#name : 'SequenceableCollection',
	#superclass : 'Collection',
	#category : 'Collections-Abstract',
	#package : 'Collections-Abstract'
}

{ #category : 'instance creation' }
SequenceableCollection class >> new: size streamContents: aBlock [

	^ self streamContents: aBlock
]

{ #category : 'instance creation' }
SequenceableCollection class >> ofSize: size [

	^ self new: size
]

{ #category : 'instance creation' }
SequenceableCollection class >> streamContents: aBlock [

	| stream |
	stream := WriteStream on: (Array new: 16).
	aBlock value: stream.
	^ self withAll: stream contents
]

{ #category : 'comparing' }
SequenceableCollection >> = anObject [

	self == anObject ifTrue: [ ^ true ].
	^ self species == anObject species and: [ self hasEqualElements: anObject ]
]

{ #category : 'accessing' }
SequenceableCollection >> after: anObject [

	^ self after: anObject ifAbsent: [ self errorNotFound: anObject ]
]

{ #category : 'accessing' }
SequenceableCollection >> after: anObject ifAbsent: aBlock [

	^ self at: (self indexOf: anObject ifAbsent: [ ^ aBlock value ]) + 1 ifAbsent: aBlock
]

{ #category : 'accessing' }
SequenceableCollection >> anyOne [

	^ self at: 1
]

{ #category : 'converting' }
SequenceableCollection >> asArray [

	<primitive: 'Sequence.asArray'>
	^ super asArray
]

{ #category : 'converting' }
SequenceableCollection >> asIntegerArray [

	^ IntegerArray withAll: self
]

{ #category : 'accessing' }
SequenceableCollection >> at: index ifAbsent: aBlock [

	^ (index >= 1 and: [ index <= self size ]) ifTrue: [ self at: index ] ifFalse: [ aBlock value ]
]

{ #category : 'accessing' }
SequenceableCollection >> at: index incrementBy: amount [

	^ self at: index put: (self at: index) + amount
]

{ #category : 'accessing' }
SequenceableCollection >> atAll: indices [

	^ self copyLike: (indices asArray collect: [ :index | self at: index ])
]

{ #category : 'accessing' }
SequenceableCollection >> atAll: indices put: anObject [

	indices do: [ :index | self at: index put: anObject ].
	^ anObject
]

{ #category : 'accessing' }
SequenceableCollection >> atAll: indices putAll: values [

	indices with: values do: [ :index :each | self at: index put: each ].
	^ values
]

{ #category : 'accessing' }
SequenceableCollection >> atAllPut: anObject [

	self from: 1 to: self size put: anObject
]

{ #category : 'accessing' }
SequenceableCollection >> atLast: offset [

	^ self at: self size + 1 - offset
]

{ #category : 'accessing' }
SequenceableCollection >> atLast: offset ifAbsent: aBlock [

	^ self at: self size + 1 - offset ifAbsent: aBlock
]

{ #category : 'accessing' }
SequenceableCollection >> atLast: offset put: anObject [

	^ self at: self size + 1 - offset put: anObject
]

{ #category : 'accessing' }
SequenceableCollection >> atPin: index [

	^ self at: ((index min: self size) max: 1)
]

{ #category : 'accessing' }
SequenceableCollection >> atWrap: index [

	^ self at: index - 1 \\ self size + 1
]

{ #category : 'accessing' }
SequenceableCollection >> atWrap: index put: anObject [

	^ self at: index - 1 \\ self size + 1 put: anObject
]

{ #category : 'accessing' }
SequenceableCollection >> before: anObject [

	^ self before: anObject ifAbsent: [ self errorNotFound: anObject ]
]

{ #category : 'accessing' }
SequenceableCollection >> before: anObject ifAbsent: aBlock [

	^ self at: (self indexOf: anObject) - 1 ifAbsent: aBlock
]

{ #category : 'testing' }
SequenceableCollection >> beginsWith: prefix [

	^ self holds: prefix at: 1
]

{ #category : 'testing' }
SequenceableCollection >> beginsWithAnyOf: prefixes [

	^ prefixes anySatisfy: [ :each | self beginsWith: each ]
]

{ #category : 'comparing' }
SequenceableCollection >> closeTo: other [

	^ self closeTo: other precision: 0.0001
]

{ #category : 'comparing' }
SequenceableCollection >> closeTo: other precision: precision [

	self with: other do: [ :a :b | (a closeTo: b precision: precision) ifFalse: [ ^ false ] ].
	^ true
]

{ #category : 'private' }
SequenceableCollection >> copyLike: elements [
	"A collection of my kind that holds the given elements."

	^ self species withAll: elements
]

{ #category : 'accessing' }
SequenceableCollection >> eighth [

	^ self at: 8
]

{ #category : 'testing' }
SequenceableCollection >> endsWith: suffix [

	^ self holds: suffix at: self size - suffix size + 1
]

{ #category : 'testing' }
SequenceableCollection >> endsWithAnyOf: suffixes [

	^ suffixes anySatisfy: [ :each | self endsWith: each ]
]

{ #category : 'accessing' }
SequenceableCollection >> fifth [

	^ self at: 5
]

{ #category : 'accessing' }
SequenceableCollection >> first [

	^ self at: 1
]

{ #category : 'private' }
SequenceableCollection >> found: index ifAbsent: aBlock [

	^ index = 0 ifTrue: [ aBlock value ] ifFalse: [ index ]
]

{ #category : 'accessing' }
SequenceableCollection >> fourth [

	^ self at: 4
]

{ #category : 'replacing' }
SequenceableCollection >> from: start to: stop put: anObject [

	<primitive: 'Sequence.fill'>
	start to: stop do: [ :index | self at: index put: anObject ].
	^ anObject
]

{ #category : 'comparing' }
SequenceableCollection >> hasEqualElements: other [

	(other isCollection and: [ other isSequenceable and: [ self size = other size ] ]) ifFalse: [ ^ false ].
	1 to: self size do: [ :index | (self at: index) = (other at: index) ifFalse: [ ^ false ] ].
	^ true
]

{ #category : 'comparing' }
SequenceableCollection >> hash [

	^ self inject: 13056 into: [ :sum :each | (sum + each hash) hashMultiply ]
]

{ #category : 'private' }
SequenceableCollection >> holds: part at: start [

	<primitive: 'String.holdsAt'>
	(start < 1 or: [ start + part size - 1 > self size ]) ifTrue: [ ^ false ].
	1 to: part size do: [ :index | (self at: start + index - 1) = (part at: index) ifFalse: [ ^ false ] ].
	^ true
]

{ #category : 'testing' }
SequenceableCollection >> includes: anObject [

	^ (self indexOf: anObject startingAt: 1) > 0
]

{ #category : 'testing' }
SequenceableCollection >> isSequenceable [

	^ true
]

{ #category : 'accessing' }
SequenceableCollection >> last [

	^ self at: self size
]

{ #category : 'accessing' }
SequenceableCollection >> middle [

	^ self at: self size // 2 + 1
]

{ #category : 'accessing' }
SequenceableCollection >> nextToLast [

	^ self at: self size - 1
]

{ #category : 'accessing' }
SequenceableCollection >> ninth [

	^ self at: 9
]

{ #category : 'converting' }
SequenceableCollection >> putOn: aStream [

	self do: [ :each | each putOn: aStream ]
]

{ #category : 'converting' }
SequenceableCollection >> readStream [

	^ ReadStream on: self
]

{ #category : 'converting' }
SequenceableCollection >> readStreamDo: aBlock [

	^ aBlock value: self readStream
]

{ #category : 'replacing' }
SequenceableCollection >> remove: anObject ifAbsent: aBlock [

	^ self shouldNotImplement
]

{ #category : 'replacing' }
SequenceableCollection >> replace: aBlock [

	1 to: self size do: [ :index | self at: index put: (aBlock value: (self at: index)) ]
]

{ #category : 'replacing' }
SequenceableCollection >> replaceAll: old with: new [

	self withIndexDo: [ :each :index | each = old ifTrue: [ self at: index put: new ] ]
]

{ #category : 'replacing' }
SequenceableCollection >> replaceFrom: start to: stop with: source [

	source size = (stop - start + 1) ifFalse: [ ^ self error: 'Size of replacement doesnt match' ].
	^ self replaceFrom: start to: stop with: source startingAt: 1
]

{ #category : 'replacing' }
SequenceableCollection >> replaceFrom: start to: stop with: source startingAt: sourceStart [

	<primitive: 'Sequence.replace'>
	start to: stop do: [ :index | self at: index put: (source at: sourceStart + index - start) ]
]

{ #category : 'accessing' }
SequenceableCollection >> second [

	^ self at: 2
]

{ #category : 'accessing' }
SequenceableCollection >> seventh [

	^ self at: 7
]

{ #category : 'accessing' }
SequenceableCollection >> sixth [

	^ self at: 6
]

{ #category : 'replacing' }
SequenceableCollection >> swap: i with: j [

	| kept |
	kept := self at: i.
	self at: i put: (self at: j).
	self at: j put: kept
]

{ #category : 'accessing' }
SequenceableCollection >> third [

	^ self at: 3
]

{ #category : 'converting' }
SequenceableCollection >> writeStream [

	^ WriteStream on: self
]

{ #category : 'converting' }
SequenceableCollection >> writeStreamDo: aBlock [

	^ aBlock value: self writeStream
]
