"
Something worth knowing. With no handler, `signal` answers nil and the program goes on.
"
Class {
	#name : 'Notification',
	#superclass : 'Exception',
	#category : 'Kernel-Exceptions',
	#package : 'Kernel-Exceptions'
}

{ #category : 'signalling' }
Notification >> defaultAction [

	^ nil
]
