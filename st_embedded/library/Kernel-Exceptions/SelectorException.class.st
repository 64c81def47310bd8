"
An error about the method with a certain selector.
"
Class {
	#name : 'SelectorException',
	#superclass : 'Error',
	#instVars : [
		'selector'
	],
	#category : 'Kernel-Exceptions',
	#package : 'Kernel-Exceptions'
}

{ #category : 'signalling' }
SelectorException class >> signalFor: aSelector [

	^ self new selector: aSelector; signal
]

{ #category : 'accessing' }
SelectorException >> messageText [

	^ messageText ifNil: [ self standardMessageText ]
]

{ #category : 'accessing' }
SelectorException >> selector [

	^ selector
]

{ #category : 'accessing' }
SelectorException >> selector: aSelector [

	selector := aSelector
]

{ #category : 'accessing' }
SelectorException >> standardMessageText [

	^ selector printString , ' failed'
]
