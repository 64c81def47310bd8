"
An element was asked of a collection that has none.
"
Class {
	#name : 'CollectionIsEmpty',
	#superclass : 'Error',
	#instVars : [
		'collection'
	],
	#category : 'Collections-Support',
	#package : 'Collections-Support'
}

{ #category : 'signaling' }
CollectionIsEmpty class >> signalWith: aCollection [

	^ self new collection: aCollection; signal
]

{ #category : 'accessing' }
CollectionIsEmpty >> collection [

	^ collection
]

{ #category : 'accessing' }
CollectionIsEmpty >> collection: aCollection [

	collection := aCollection
]

{ #category : 'accessing' }
CollectionIsEmpty >> messageText [

	^ messageText ifNil: [ collection printString , ' is empty' ]
]
