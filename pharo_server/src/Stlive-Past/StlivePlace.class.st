"
I am one slot, by its name, or one element, by its index, of one object. A variable is an element of whatever holds its frame's variables.
"
Class {
	#name : 'StlivePlace',
	#superclass : 'Object',
	#instVars : [
		'holder',
		'field'
	],
	#category : 'Stlive-Past',
	#package : 'Stlive-Past'
}

{ #category : 'instance creation' }
StlivePlace class >> in: anObject at: aSymbolOrInteger [

	^ self new setHolder: anObject field: aSymbolOrInteger
]

{ #category : 'accessing' }
StlivePlace >> field [

	^ field
]

{ #category : 'accessing' }
StlivePlace >> holder [

	^ holder
]

{ #category : 'testing' }
StlivePlace >> isChangedBy: aSite old: aValue slotNames: someNames [
	"Not for a change of the whole state."

	| kind |
	aSite class == SmallInteger ifTrue: [ ^ field == aSite ].
	kind := aSite kind.
	kind == #temp ifTrue: [ ^ field == aSite index ].
	kind == #slot ifTrue: [ ^ field == (aSite name ifNil: [ someNames at: aSite index ifAbsent: [ nil ] ]) ].
	kind == #items ifTrue: [
		^ field isInteger and: [ field >= aValue first and: [ aValue third notNil or: [ field < (aValue first + aValue second basicSize) ] ] ] ].
	^ kind == #lost
]

{ #category : 'testing' }
StlivePlace >> isSameAs: aPlace [

	^ holder == aPlace holder and: [ field = aPlace field ]
]

{ #category : 'initialization' }
StlivePlace >> setHolder: anObject field: aSymbolOrInteger [

	holder := anObject.
	field := aSymbolOrInteger
]

{ #category : 'accessing' }
StlivePlace >> valueIn: aState ifAbsent: aBlock [

	field isSymbol ifTrue: [ ^ aState slotNamed: field ifAbsent: aBlock ].
	(aState items notNil and: [ field between: 1 and: aState items basicSize ]) ifFalse: [ ^ aBlock value ].
	^ aState items isString ifTrue: [ aState items at: field ] ifFalse: [ aState items basicAt: field ]
]
