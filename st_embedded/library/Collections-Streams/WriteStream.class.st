"
I build a sequence of the kind that I was opened on. I write to a copy of my own, which holds exactly what has been written.
"
Class {
	#name : 'WriteStream',
	#superclass : 'PositionableStream',
	#category : 'Collections-Streams',
	#package : 'Collections-Streams'
}

{ #category : 'instance creation' }
WriteStream class >> with: aSequence [

	^ self basicNew with: aSequence
]

{ #category : 'writing' }
WriteStream >> << anObject [

	<primitive: 'Stream.append'>
	anObject putOn: self
]

{ #category : 'accessing' }
WriteStream >> contents [

	^ collection copyFrom: 1 to: position
]

{ #category : 'writing' }
WriteStream >> ensureASpace [

	self ensureEndsWith: Character space
]

{ #category : 'writing' }
WriteStream >> ensureCr [

	self ensureEndsWith: Character cr
]

{ #category : 'writing' }
WriteStream >> ensureEndsWith: anObject [

	(position = 0 or: [ self peekLast = anObject ]) ifFalse: [ self nextPut: anObject ]
]

{ #category : 'writing' }
WriteStream >> nextPut: anObject [

	<primitive: 'Stream.nextPut'>
	self atEnd ifTrue: [ collection := collection copyWith: anObject ] ifFalse: [ collection at: position + 1 put: anObject ].
	position := position + 1.
	^ anObject
]

{ #category : 'writing' }
WriteStream >> nextPutAll: aCollection [

	<primitive: 'Stream.nextPutAll'>
	^ super nextPutAll: aCollection
]

{ #category : 'initialization' }
WriteStream >> on: aSequence [

	collection := aSequence copyEmpty.
	position := 0
]

{ #category : 'accessing' }
WriteStream >> peekLast [

	^ self peekBack
]

{ #category : 'positioning' }
WriteStream >> resetContents [

	self on: collection
]

{ #category : 'positioning' }
WriteStream >> resetToStart [

	self on: collection
]

{ #category : 'initialization' }
WriteStream >> with: aSequence [

	self on: aSequence; nextPutAll: aSequence
]
