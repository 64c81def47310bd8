"
An assertion of a test does not hold. I am not an Error, so that on: Error do: in the tested code lets me through.
"
Class {
	#name : 'TestFailure',
	#superclass : 'Exception',
	#category : 'SUnit',
	#package : 'SUnit'
}

{ #category : 'testing' }
TestFailure >> isResumable [

	^ false
]

{ #category : 'reporting' }
TestFailure >> sunitAnnounce: aTestCase toResult: aResult [

	aResult addFailure: aTestCase
]
