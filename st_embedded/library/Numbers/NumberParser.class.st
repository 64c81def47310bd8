"
I read a number from the start of a text.
"
Class {
	#name : 'NumberParser',
	#superclass : 'Object',
	#category : 'Numbers',
	#package : 'Numbers'
}

{ #category : 'parsing' }
NumberParser class >> isNumber: aString [

	| in |
	in := aString readStream.
	Number readFrom: in ifFail: [ ^ false ].
	^ in atEnd
]

{ #category : 'parsing' }
NumberParser class >> parse: stringOrStream [

	^ Number readFrom: stringOrStream
]

{ #category : 'parsing' }
NumberParser class >> parse: stringOrStream onError: aBlock [

	^ Number readFrom: stringOrStream ifFail: aBlock
]
