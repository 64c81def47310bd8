"
I hold the prices of what a customer has picked, and at most one coupon.
"
Class {
	#name : 'Cart',
	#superclass : 'Object',
	#instVars : [
		'prices',
		'coupon'
	],
	#category : 'Demo',
	#package : 'Demo'
}

{ #category : 'adding' }
Cart >> add: aPrice [

	aPrice < 0 ifTrue: [ self error: 'A price cannot be negative' ].
	prices add: aPrice
]

{ #category : 'initialization' }
Cart >> initialize [

	super initialize.
	prices := OrderedCollection new
]

{ #category : 'testing' }
Cart >> isEmpty [

	^ prices isEmpty
]

{ #category : 'pricing' }
Cart >> netPriceOf: aPrice [

	^ (coupon ifNil: [ ^ aPrice ]) applyTo: aPrice
]

{ #category : 'adding' }
Cart >> redeem: aCoupon [

	coupon := aCoupon
]

{ #category : 'accessing' }
Cart >> size [

	^ prices size
]

{ #category : 'pricing' }
Cart >> total [

	| sum |
	sum := 0.
	prices do: [ :each | sum := sum + (self priceOf: each) ].
	^ sum
]
