"
Printing me fails.
"
Class {
	#name : 'Unprintable',
	#superclass : 'Object',
	#category : 'Lab',
	#package : 'Lab'
}

{ #category : 'printing' }
Unprintable >> printOn: aStream [

	self error: 'no print'
]
