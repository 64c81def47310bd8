"
The condition of a conditional or a loop was neither true nor false.
"
Class {
	#name : 'NonBooleanReceiver',
	#superclass : 'Error',
	#instVars : [
		'object'
	],
	#category : 'Kernel-Exceptions',
	#package : 'Kernel-Exceptions'
}

{ #category : 'testing' }
NonBooleanReceiver >> isResumable [

	^ true
]

{ #category : 'accessing' }
NonBooleanReceiver >> object [

	^ object
]

{ #category : 'accessing' }
NonBooleanReceiver >> object: anObject [

	object := anObject
]
