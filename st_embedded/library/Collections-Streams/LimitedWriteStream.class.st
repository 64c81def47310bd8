"
I evaluate a block once more than a given number of elements is written. That cuts short the printing of a huge or cyclic object.
"
Class {
	#name : 'LimitedWriteStream',
	#superclass : 'WriteStream',
	#instVars : [
		'limit',
		'limitBlock'
	],
	#category : 'Collections-Streams',
	#package : 'Collections-Streams'
}

{ #category : 'writing' }
LimitedWriteStream >> << anObject [

	anObject putOn: self
]

{ #category : 'initialization' }
LimitedWriteStream >> limit: count do: aBlock [

	limit := count.
	limitBlock := aBlock
]

{ #category : 'writing' }
LimitedWriteStream >> nextPut: anObject [

	<primitive: 'Stream.nextPutWithinLimit'>
	position >= limit ifTrue: [ ^ limitBlock value ].
	^ super nextPut: anObject
]

{ #category : 'writing' }
LimitedWriteStream >> nextPutAll: aCollection [

	<primitive: 'Stream.nextPutAllWithinLimit'>
	position + aCollection size <= limit ifTrue: [ ^ super nextPutAll: aCollection ].
	super nextPutAll: (aCollection first: limit - position).
	^ limitBlock value
]
