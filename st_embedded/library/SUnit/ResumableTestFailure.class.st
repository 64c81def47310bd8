"
I am a failed assertion after which a test may go on.
"
Class {
	#name : 'ResumableTestFailure',
	#superclass : 'TestFailure',
	#category : 'SUnit',
	#package : 'SUnit'
}

{ #category : 'testing' }
ResumableTestFailure >> isResumable [

	^ true
]
