"
I am a part that shows something else than an object's print: one of its own views, or a row of one.
"
Class {
	#name : 'StliveViewPart',
	#superclass : 'StlivePart',
	#instVars : [
		'json'
	],
	#category : 'Stlive-Inspect-Pharo',
	#package : 'Stlive-Inspect-Pharo'
}

{ #category : 'instance creation' }
StliveViewPart class >> titled: aString kind: aKind because: aReason [

	^ (self named: aString value: nil reachedBy: nil writer: nil) setJson: { 'class' -> aKind. 'print' -> aReason } asDictionary
]

{ #category : 'instance creation' }
StliveViewPart class >> titled: aString view: anOwnView [

	^ (self named: aString value: anOwnView reachedBy: nil writer: nil) setJson: {
			  'class' -> anOwnView kind.
			  'print' -> anOwnView summary.
			  'size' -> anOwnView itemCount } asDictionary
]

{ #category : 'converting' }
StliveViewPart >> asJsonWith: aPrinter [

	| described |
	described := aPrinter put: (json at: 'print') in: json copy.
	value ifNotNil: [ described at: 'ref' put: (value keeper add: value) ].
	^ { 'name' -> name. 'writable' -> false. 'value' -> described } asDictionary
]

{ #category : 'initialization' }
StliveViewPart >> setJson: aDictionary [

	json := aDictionary
]
