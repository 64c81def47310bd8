"
The exceptions that go straight to ErrorHandler when nothing handles them.
"
Class {
	#name : 'UnhandledException',
	#superclass : 'Exception',
	#category : 'Kernel-Exceptions',
	#package : 'Kernel-Exceptions'
}

{ #category : 'signalling' }
UnhandledException >> defaultAction [

	^ self unhandledErrorAction
]
