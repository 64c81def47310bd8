"
I read the elements of a sequence.
"
Class {
	#name : 'ReadStream',
	#superclass : 'PositionableStream',
	#category : 'Collections-Streams',
	#package : 'Collections-Streams'
}

{ #category : 'writing' }
ReadStream >> nextPut: anObject [

	^ self shouldNotImplement
]

{ #category : 'converting' }
ReadStream >> readStream [

	^ self
]
