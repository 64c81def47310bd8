"
An index lies outside a collection.
"
Class {
	#name : 'SubscriptOutOfBounds',
	#superclass : 'Error',
	#instVars : [
		'subscript',
		'lowerBound',
		'upperBound',
		'collection'
	],
	#category : 'Collections-Support',
	#package : 'Collections-Support'
}

{ #category : 'signaling' }
SubscriptOutOfBounds class >> signalFor: index [

	^ self signalFor: index lowerBound: nil upperBound: nil
]

{ #category : 'signaling' }
SubscriptOutOfBounds class >> signalFor: index lowerBound: low upperBound: high [

	^ self signalFor: index lowerBound: low upperBound: high in: nil
]

{ #category : 'signaling' }
SubscriptOutOfBounds class >> signalFor: index lowerBound: low upperBound: high in: aCollection [

	^ self new subscript: index; lowerBound: low; upperBound: high; collection: aCollection; signal
]

{ #category : 'accessing' }
SubscriptOutOfBounds >> collection: aCollection [

	collection := aCollection
]

{ #category : 'accessing' }
SubscriptOutOfBounds >> lowerBound [

	^ lowerBound
]

{ #category : 'accessing' }
SubscriptOutOfBounds >> lowerBound: index [

	lowerBound := index
]

{ #category : 'accessing' }
SubscriptOutOfBounds >> messageText [

	messageText ifNotNil: [ ^ messageText ].
	lowerBound ifNotNil: [ ^ '{1} is not between {2} and {3}' format: { subscript. lowerBound. upperBound } ].
	^ subscript printString , (collection ifNil: [ '' ] ifNotNil: [ ' in ' , (collection printStringLimitedTo: 200) ])
]

{ #category : 'accessing' }
SubscriptOutOfBounds >> subscript [

	^ subscript
]

{ #category : 'accessing' }
SubscriptOutOfBounds >> subscript: index [

	subscript := index
]

{ #category : 'accessing' }
SubscriptOutOfBounds >> upperBound [

	^ upperBound
]

{ #category : 'accessing' }
SubscriptOutOfBounds >> upperBound: index [

	upperBound := index
]
