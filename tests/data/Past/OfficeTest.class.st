"
A test that fails far from its cause.
"
Class {
	#name : 'OfficeTest',
	#superclass : 'TestCase',
	#category : 'Past',
	#package : 'Past'
}

{ #category : 'all' }
OfficeTest >> testDay [

	self assert: (Office open day: 20) size equals: 3
]
