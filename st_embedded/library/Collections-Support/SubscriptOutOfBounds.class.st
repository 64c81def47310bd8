"
An index lies outside a collection.
"
Class {
	#name : 'SubscriptOutOfBounds',
	#superclass : 'Error',
	#instVars : [
		'subscript',
		'lowerBound',
		'upperBound'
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

	^ self new subscript: index; lowerBound: low; upperBound: high; signal
]

{ #category : 'signaling' }
SubscriptOutOfBounds class >> signalFor: index lowerBound: low upperBound: high in: aCollection [

	^ self signalFor: index lowerBound: low upperBound: high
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
	lowerBound ifNil: [ ^ subscript printString ].
	^ '{1} is not between {2} and {3}' format: { subscript. lowerBound. upperBound }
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
