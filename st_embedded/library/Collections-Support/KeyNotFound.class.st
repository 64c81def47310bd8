"
A dictionary does not have the key that was asked for.
"
Class {
	#name : 'KeyNotFound',
	#superclass : 'NotFound',
	#category : 'Collections-Support',
	#package : 'Collections-Support'
}

{ #category : 'accessing' }
KeyNotFound >> key [

	^ object
]

{ #category : 'accessing' }
KeyNotFound >> key: aKey [

	object := aKey
]

{ #category : 'private' }
KeyNotFound >> missingThing [

	^ 'key ' , object printString
]
