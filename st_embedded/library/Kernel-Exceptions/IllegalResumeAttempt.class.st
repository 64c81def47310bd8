"
A handler tried to resume an exception that is not resumable.
"
Class {
	#name : 'IllegalResumeAttempt',
	#superclass : 'Exception',
	#category : 'Kernel-Exceptions',
	#package : 'Kernel-Exceptions'
}

{ #category : 'testing' }
IllegalResumeAttempt >> isResumable [

	^ false
]
