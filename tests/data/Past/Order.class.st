"
An order whose customer is looked up long before it is needed.
"
Class {
	#name : 'Order',
	#superclass : 'Object',
	#instVars : [
		'customer',
		'lines',
		'note'
	],
	#category : 'Past',
	#package : 'Past'
}

{ #category : 'all' }
Order class >> for: aCustomer [

	| order |
	order := self new.
	order customer: aCustomer.
	^ order
]

{ #category : 'all' }
Order >> add: aPrice [

	lines add: aPrice
]

{ #category : 'all' }
Order >> customer [

	^ customer
]

{ #category : 'all' }
Order >> customer: aCustomer [

	customer := aCustomer
]

{ #category : 'all' }
Order >> greeting [

	^ 'Dear ' , customer asUppercase
]

{ #category : 'all' }
Order >> initialize [

	super initialize.
	lines := OrderedCollection new
]

{ #category : 'all' }
Order >> lines [

	^ lines
]

{ #category : 'all' }
Order >> printOn: aStream [

	aStream nextPutAll: 'order of '; print: lines size; nextPutAll: ' at '; print: Office rate
]

{ #category : 'all' }
Order >> remark [

	^ note size + note first
]
