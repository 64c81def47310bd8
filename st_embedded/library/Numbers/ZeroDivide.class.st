"
A number was divided by zero. A handler may resume with the value to use.
"
Class {
	#name : 'ZeroDivide',
	#superclass : 'ArithmeticError',
	#instVars : [
		'dividend'
	],
	#category : 'Numbers',
	#package : 'Numbers'
}

{ #category : 'signaling' }
ZeroDivide class >> signalWithDividend: aNumber [

	^ self new dividend: aNumber; signal
]

{ #category : 'accessing' }
ZeroDivide >> dividend [

	^ dividend
]

{ #category : 'accessing' }
ZeroDivide >> dividend: aNumber [

	dividend := aNumber
]

{ #category : 'testing' }
ZeroDivide >> isResumable [

	^ true
]
