"
I stand for a value of the past that the record does not have. I print as a remark. Any other use fails. My witness hears of both, in case a handler swallows the error, or code computes with the remark.
If only the contents of an object are unknown, that is my original, and I have its class and its identity hash.
"
Class {
	#name : 'StliveUnknown',
	#superclass : 'ProtoObject',
	#instVars : [
		'text',
		'original',
		'witness'
	],
	#category : 'Stlive-Objects',
	#package : 'Stlive-Objects'
}

{ #category : 'testing' }
StliveUnknown class >> is: anObject [

	^ (StliveExecution current classOf: anObject) == self
]

{ #category : 'signalling' }
StliveUnknown class >> refuse: aString [

	^ Error signal: 'The record lacks what this needs: ' , aString , '.'
]

{ #category : 'instance creation' }
StliveUnknown class >> text: aString [

	^ self text: aString original: nil witness: [ :use :text |  ]
]

{ #category : 'instance creation' }
StliveUnknown class >> text: aString original: anObjectOrNil witness: aBlock [
	"aBlock gets #used or #printed, and the text."

	^ self basicNew setText: aString original: anObjectOrNil witness: aBlock
]

{ #category : 'comparing' }
StliveUnknown >> = anObject [

	^ self == anObject or: [ self doesNotUnderstand: nil ]
]

{ #category : 'accessing' }
StliveUnknown >> class [

	original == nil ifFalse: [ ^ StliveExecution current classOf: original ].
	witness value: #used value: text.
	^ StliveUnknown
]

{ #category : 'reflective operations' }
StliveUnknown >> doesNotUnderstand: aMessage [

	witness value: #used value: text.
	^ StliveUnknown refuse: text
]

{ #category : 'comparing' }
StliveUnknown >> hash [
	"One that depends on the contents is unknown, and a set would look in the wrong place."

	^ (self class lookupSelector: #hash) == (Object lookupSelector: #hash) ifTrue: [ self identityHash ] ifFalse: [ self doesNotUnderstand: nil ]
]

{ #category : 'comparing' }
StliveUnknown >> identityHash [

	^ original withArgs: #(  ) executeMethod: (Object lookupSelector: #identityHash)
]

{ #category : 'testing' }
StliveUnknown >> isNil [

	^ original == nil and: [ self doesNotUnderstand: nil ]
]

{ #category : 'printing' }
StliveUnknown >> printOn: aStream [

	aStream nextPutAll: self printString
]

{ #category : 'printing' }
StliveUnknown >> printString [

	witness value: #printed value: text.
	^ '<' , text , '>'
]

{ #category : 'initialization' }
StliveUnknown >> setText: aString original: anObjectOrNil witness: aBlock [

	text := aString.
	original := anObjectOrNil.
	witness := aBlock
]
