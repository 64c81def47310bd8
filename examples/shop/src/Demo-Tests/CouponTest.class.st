"
I test what a coupon does to one price.
"
Class {
	#name : 'CouponTest',
	#superclass : 'TestCase',
	#category : 'Demo-Tests',
	#package : 'Demo-Tests'
}

{ #category : 'tests' }
CouponTest >> testTakesItsPercentageOff [

	self assert: ((Coupon percent: 25) applyTo: 80) equals: 60
]
