"
Signalled for an exception that no handler took: the last chance to catch it.
"
Class {
	#name : 'UnhandledError',
	#superclass : 'UnhandledException',
	#instVars : [
		'exception'
	],
	#category : 'Kernel-Exceptions',
	#package : 'Kernel-Exceptions'
}

{ #category : 'signalling' }
UnhandledError class >> signalForException: anException [

	^ self new exception: anException; signal
]

{ #category : 'accessing' }
UnhandledError >> exception [

	^ exception
]

{ #category : 'accessing' }
UnhandledError >> exception: anException [

	exception := anException
]

{ #category : 'testing' }
UnhandledError >> isResumable [

	^ false
]

{ #category : 'signalling' }
UnhandledError >> unhandledErrorAction [

	^ exception unhandledErrorAction
]
