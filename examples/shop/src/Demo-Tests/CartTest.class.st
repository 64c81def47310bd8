"
Three of my tests fail until Cart>>#total is mended.
"
Class {
	#name : 'CartTest',
	#superclass : 'TestCase',
	#instVars : [
		'cart'
	],
	#category : 'Demo-Tests',
	#package : 'Demo-Tests'
}

{ #category : 'running' }
CartTest >> setUp [

	super setUp.
	cart := Cart new
]

{ #category : 'tests' }
CartTest >> testCouponLowersEveryPrice [

	cart
		add: 10;
		add: 30;
		redeem: (Coupon percent: 50).
	self assert: cart total equals: 20
]

{ #category : 'tests' }
CartTest >> testEmptyCartCostsNothing [

	self assert: cart total equals: 0
]

{ #category : 'tests' }
CartTest >> testNegativePriceIsRefused [

	self should: [ cart add: -1 ] raise: Error.
	self assert: cart isEmpty
]

{ #category : 'tests' }
CartTest >> testSmallOrderPaysShipping [

	cart add: 10.
	self assert: (Order for: cart) amountDue equals: 15
]

{ #category : 'tests' }
CartTest >> testTotalAddsPrices [

	cart
		add: 10;
		add: 32.
	self assert: cart total equals: 42
]
