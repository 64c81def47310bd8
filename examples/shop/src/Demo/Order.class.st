"
I am a cart at the checkout, where shipping is added.
"
Class {
	#name : 'Order',
	#superclass : 'Object',
	#instVars : [
		'cart'
	],
	#category : 'Demo',
	#package : 'Demo'
}

{ #category : 'instance creation' }
Order class >> for: aCart [

	^ self new cart: aCart
]

{ #category : 'pricing' }
Order >> amountDue [

	^ cart total + self shipping
]

{ #category : 'accessing' }
Order >> cart: aCart [

	cart := aCart
]

{ #category : 'pricing' }
Order >> shipping [

	^ (cart isEmpty or: [ cart size >= 3 ])
		  ifTrue: [ 0 ]
		  ifFalse: [ 5 ]
]
