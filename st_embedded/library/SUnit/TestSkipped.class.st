"
A test asks not to be run. Outside a test run I do nothing.
"
Class {
	#name : 'TestSkipped',
	#superclass : 'Exception',
	#category : 'SUnit',
	#package : 'SUnit'
}

{ #category : 'handling' }
TestSkipped >> defaultAction [

	^ nil
]

{ #category : 'reporting' }
TestSkipped >> sunitAnnounce: aTestCase toResult: aResult [

	aResult addSkip: aTestCase
]
