"
A notification that stops the program when nothing handles it.
"
Class {
	#name : 'Warning',
	#superclass : 'Notification',
	#category : 'Kernel-Exceptions',
	#package : 'Kernel-Exceptions'
}

{ #category : 'signalling' }
Warning >> defaultAction [

	^ self raiseUnhandledError
]

{ #category : 'signalling' }
Warning >> unhandledErrorAction [

	^ ErrorHandler default handleWarning: self
]
