"
A collection does not hold the object that was asked for.
"
Class {
	#name : 'NotFound',
	#superclass : 'Error',
	#instVars : [
		'object',
		'collection'
	],
	#category : 'Collections-Support',
	#package : 'Collections-Support'
}

{ #category : 'signaling' }
NotFound class >> signalFor: anObject [

	^ self signalFor: anObject in: nil
]

{ #category : 'signaling' }
NotFound class >> signalFor: anObject in: aCollection [

	^ self new object: anObject; collection: aCollection; signal
]

{ #category : 'accessing' }
NotFound >> collection [

	^ collection
]

{ #category : 'accessing' }
NotFound >> collection: aCollection [

	collection := aCollection
]

{ #category : 'accessing' }
NotFound >> messageText [

	^ messageText ifNil: [ self missingThing , ' not found in ' , collection class name ]
]

{ #category : 'private' }
NotFound >> missingThing [

	^ object printString
]

{ #category : 'accessing' }
NotFound >> object [

	^ object
]

{ #category : 'accessing' }
NotFound >> object: anObject [

	object := anObject
]
