"
I take a percentage off each price.
"
Class {
	#name : 'Coupon',
	#superclass : 'Object',
	#instVars : [
		'percent'
	],
	#category : 'Demo',
	#package : 'Demo'
}

{ #category : 'instance creation' }
Coupon class >> percent: aNumber [

	^ self new percent: aNumber
]

{ #category : 'pricing' }
Coupon >> applyTo: aPrice [

	^ aPrice * (100 - percent) / 100
]

{ #category : 'accessing' }
Coupon >> percent [

	^ percent
]

{ #category : 'accessing' }
Coupon >> percent: aNumber [

	percent := aNumber
]

{ #category : 'printing' }
Coupon >> printOn: aStream [

	aStream
		print: percent;
		nextPutAll: '% off'
]
