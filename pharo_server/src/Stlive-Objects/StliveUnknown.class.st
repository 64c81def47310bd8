"
I stand for a value of the past that the record does not have. I print as a remark. Any other use fails, and my witness hears of it, in case a handler swallows the error.
"
Class {
	#name : 'StliveUnknown',
	#superclass : 'ProtoObject',
	#instVars : [
		'text',
		'hash',
		'witness'
	],
	#category : 'Stlive-Objects',
	#package : 'Stlive-Objects'
}

{ #category : 'signalling' }
StliveUnknown class >> refuse: aString [

	^ Error signal: 'The record lacks what this needs: ' , aString , '.'
]

{ #category : 'instance creation' }
StliveUnknown class >> text: aString hash: anInteger witness: aBlock [
	"aBlock gets the text."

	^ self basicNew setText: aString hash: anInteger witness: aBlock
]

{ #category : 'comparing' }
StliveUnknown >> = anObject [

	^ self == anObject or: [ self doesNotUnderstand: nil ]
]

{ #category : 'reflective operations' }
StliveUnknown >> doesNotUnderstand: aMessage [

	witness value: text.
	^ StliveUnknown refuse: text
]

{ #category : 'comparing' }
StliveUnknown >> hash [

	^ hash
]

{ #category : 'comparing' }
StliveUnknown >> identityHash [

	^ hash
]

{ #category : 'printing' }
StliveUnknown >> printOn: aStream [

	aStream nextPutAll: self printString
]

{ #category : 'printing' }
StliveUnknown >> printString [

	^ '<' , text , '>'
]

{ #category : 'initialization' }
StliveUnknown >> setText: aString hash: anInteger witness: aBlock [

	text := aString.
	hash := anInteger.
	witness := aBlock
]
