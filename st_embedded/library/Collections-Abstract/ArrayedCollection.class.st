"
My size is fixed when I am made, and my elements sit in my own indexed slots.
"
Class {
	#name : 'ArrayedCollection',
	#superclass : 'SequenceableCollection',
	#category : 'Collections-Abstract',
	#package : 'Collections-Abstract'
}

{ #category : 'instance creation' }
ArrayedCollection class >> new [

	^ self new: 0
]

{ #category : 'instance creation' }
ArrayedCollection class >> new: size withAll: anObject [

	^ (self new: size) atAllPut: anObject; yourself
]

{ #category : 'instance creation' }
ArrayedCollection class >> streamContents: aBlock [

	| stream |
	stream := WriteStream on: (self new: 16).
	aBlock value: stream.
	^ stream contents
]

{ #category : 'instance creation' }
ArrayedCollection class >> withAll: aCollection [

	^ (self new: aCollection size) replaceFrom: 1 to: aCollection size with: aCollection asArray startingAt: 1
]

{ #category : 'adding' }
ArrayedCollection >> add: anObject [

	^ self shouldNotImplement
]

{ #category : 'adding' }
ArrayedCollection >> removeAll [

	^ self shouldNotImplement
]

{ #category : 'accessing' }
ArrayedCollection >> size [

	<primitive: 'Sequence.size'>
	^ self basicSize
]

{ #category : 'printing' }
ArrayedCollection >> storeOn: aStream [

	self isLiteral ifTrue: [ ^ self printOn: aStream ].
	aStream nextPutAll: '(('; nextPutAll: self class name; nextPutAll: ' new: '; print: self size; nextPut: $).
	self withIndexDo: [ :each :index |
		aStream nextPutAll: ' at: '; print: index; nextPutAll: ' put: '; store: each; nextPut: $; ].
	aStream nextPutAll: ' yourself)'
]
