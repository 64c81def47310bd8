"
A function was given a number for which it is not defined.
"
Class {
	#name : 'DomainError',
	#superclass : 'ArithmeticError',
	#instVars : [
		'from',
		'to'
	],
	#category : 'Numbers',
	#package : 'Numbers'
}

{ #category : 'signaling' }
DomainError class >> signal: messageText from: low to: high [

	^ self new from: low; to: high; signal: messageText
]

{ #category : 'signaling' }
DomainError class >> signalFrom: low to: high [

	^ self signal: ('Value outside [{1} , {2}]' format: { low. high }) from: low to: high
]

{ #category : 'accessing' }
DomainError >> from [

	^ from
]

{ #category : 'accessing' }
DomainError >> from: aNumber [

	from := aNumber
]

{ #category : 'accessing' }
DomainError >> to [

	^ to
]

{ #category : 'accessing' }
DomainError >> to: aNumber [

	to := aNumber
]
