"
I am one slot of an object. The object is my only part, even if it is a collection.
"
Class {
	#name : 'StliveSlotParts',
	#superclass : 'StliveObjectParts',
	#instVars : [
		'slotName'
	],
	#category : 'Stlive-Breakpoints',
	#package : 'Stlive-Breakpoints'
}

{ #category : 'changing' }
StliveSlotParts >> note: aChange [

	^ aChange first == root and: [ (root class allInstVarNames at: aChange second ifAbsent: [ '' ]) asString = slotName ]
]

{ #category : 'private' }
StliveSlotParts >> rootKind [

	^ #plain
]

{ #category : 'initialization' }
StliveSlotParts >> setSlotName: aString [

	slotName := aString
]
