"
I find the comments between a method's pattern and its temporaries or statements. Only these are a method's own in Pharo.
"
Class {
	#name : 'StliveLeadingComments',
	#superclass : 'Object',
	#instVars : [
		'in',
		'found'
	],
	#category : 'Stlive-Testing',
	#package : 'Stlive-Testing'
}

{ #category : 'finding' }
StliveLeadingComments class >> of: aMethod [
	"Their ranges, with the quotes."

	^ self new scan: aMethod
]

{ #category : 'private' }
StliveLeadingComments >> scan: aMethod [

	in := aMethod sourceCode readStream.
	found := OrderedCollection new.
	self skipPatternOf: aMethod selector.
	found removeAll.
	[ self skipBlanks. in peekFor: $< ] whileTrue: [ self skipPragma ].
	^ found
]

{ #category : 'private' }
StliveLeadingComments >> skipBlanks [
	"And note the comments among them. A doubled quote is part of its comment."

	[ in skipSeparators. in peekFor: $" ] whileTrue: [
		| start |
		start := in position.
		[ in upTo: $". in peekFor: $" ] whileTrue.
		found add: (start to: in position) ]
]

{ #category : 'private' }
StliveLeadingComments >> skipPatternOf: aSelector [

	(aSelector isKeyword ifTrue: [ aSelector keywords ] ifFalse: [ { aSelector } ]) do: [ :part |
		self skipBlanks.
		in skip: part size.
		aSelector numArgs > 0 ifTrue: [
			self skipBlanks.
			[ in atEnd not and: [ in peek isAlphaNumeric or: [ in peek = $_ ] ] ] whileTrue: [ in next ] ] ]
]

{ #category : 'private' }
StliveLeadingComments >> skipPragma [

	[ self skipBlanks. in atEnd or: [ in peekFor: $> ] ] whileFalse: [
		| next |
		next := in next.
		next = $$ ifTrue: [ in next ].
		next = $' ifTrue: [ in upTo: $' ] ]
]
