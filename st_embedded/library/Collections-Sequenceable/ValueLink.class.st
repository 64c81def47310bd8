"
I am a node of a LinkedList that carries any object.
"
Class {
	#name : 'ValueLink',
	#superclass : 'Link',
	#instVars : [
		'value'
	],
	#category : 'Collections-Sequenceable',
	#package : 'Collections-Sequenceable'
}

{ #category : 'instance creation' }
ValueLink class >> value: anObject [

	^ self new value: anObject
]

{ #category : 'printing' }
ValueLink >> printOn: aStream [

	aStream nextPutAll: self class name; nextPut: $(; print: value; nextPut: $)
]

{ #category : 'accessing' }
ValueLink >> value [

	^ value
]

{ #category : 'accessing' }
ValueLink >> value: anObject [

	value := anObject
]
