"
I answer every message that I do not understand with its selector.
"
Class {
	#name : 'Ghost',
	#superclass : 'Object',
	#category : 'Lab',
	#package : 'Lab'
}

{ #category : 'reflective operations' }
Ghost >> doesNotUnderstand: aMessage [

	^ aMessage selector
]
