"
Gets what no handler took, in the process that signalled it. I print the stack, and for an error I quit, as a headless Pharo does. A tool puts itself in my place.
"
Class {
	#name : 'ErrorHandler',
	#superclass : 'Object',
	#classVars : [
		'Default'
	],
	#category : 'Kernel-Exceptions',
	#package : 'Kernel-Exceptions'
}

{ #category : 'accessing' }
ErrorHandler class >> default [

	^ Default ifNil: [ self new ]
]

{ #category : 'accessing' }
ErrorHandler class >> defaultErrorHandler: anObject [

	Default := anObject
]

{ #category : 'handling' }
ErrorHandler >> handleError: anException [

	[ Smalltalk printError: anException description , String cr , anException signalerContext shortStack ]
		on: Error
		do: [ Smalltalk printError: anException class name ].
	Smalltalk exit: 1
]

{ #category : 'handling' }
ErrorHandler >> handleWarning: aWarning [

	Smalltalk printError: aWarning description.
	^ nil
]
