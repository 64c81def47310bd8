"
A fault that the program cannot go on from.
"
Class {
	#name : 'Error',
	#superclass : 'Exception',
	#category : 'Kernel-Exceptions',
	#package : 'Kernel-Exceptions'
}

{ #category : 'testing' }
Error >> isResumable [

	^ false
]
