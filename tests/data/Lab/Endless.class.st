"
Printing me never ends.
"
Class {
	#name : 'Endless',
	#superclass : 'Object',
	#category : 'Lab',
	#package : 'Lab'
}

{ #category : 'printing' }
Endless >> printOn: aStream [

	[ true ] whileTrue
]
