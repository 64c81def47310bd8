"
I am what one object holds at one time. items is a private Array or, for text and bytes, a private copy of the object; nil if it has no elements. My slots have the names that they had then.
"
Class {
	#name : 'StliveObjectState',
	#superclass : 'Object',
	#instVars : [
		'slotNames',
		'slots',
		'items'
	],
	#category : 'Stlive-Recording',
	#package : 'Stlive-Recording'
}

{ #category : 'instance creation' }
StliveObjectState class >> slotNames: someNames slots: anArray items: aCollectionOrNil [

	^ self basicNew setSlotNames: someNames slots: anArray items: aCollectionOrNil
]

{ #category : 'comparing' }
StliveObjectState >> are: anArray identicalTo: anotherArray [

	anArray size = anotherArray size ifFalse: [ ^ false ].
	1 to: anArray size do: [ :index | (anArray at: index) == (anotherArray at: index) ifFalse: [ ^ false ] ].
	^ true
]

{ #category : 'comparing' }
StliveObjectState >> isSameAs: aState [

	(slotNames = aState slotNames and: [ self are: slots identicalTo: aState slots ]) ifFalse: [ ^ false ].
	^ items class == Array
		  ifTrue: [ aState items class == Array and: [ self are: items identicalTo: aState items ] ]
		  ifFalse: [ items == aState items or: [ StliveExecution current has: items sameBitsAs: aState items ] ]
]

{ #category : 'accessing' }
StliveObjectState >> items [

	^ items
]

{ #category : 'copying' }
StliveObjectState >> postCopy [

	slots := slots copy.
	items ifNotNil: [ items := StliveExecution current shallowCopyOf: items ]
]

{ #category : 'enumerating' }
StliveObjectState >> referentsDo: aBlock [

	slots do: aBlock.
	items class == Array ifTrue: [ items do: aBlock ]
]

{ #category : 'initialization' }
StliveObjectState >> setSlotNames: someNames slots: anArray items: aCollectionOrNil [

	slotNames := someNames.
	slots := anArray.
	items := aCollectionOrNil
]

{ #category : 'accessing' }
StliveObjectState >> size [

	^ slots size + (items ifNil: [ 0 ] ifNotNil: [ items basicSize ])
]

{ #category : 'accessing' }
StliveObjectState >> slotNamed: aName ifAbsent: aBlock [

	| index |
	index := slotNames indexOf: aName asSymbol.
	^ index = 0 ifTrue: [ aBlock value ] ifFalse: [ slots at: index ]
]

{ #category : 'accessing' }
StliveObjectState >> slotNames [
	"nil if they are those that the object's class has now."

	^ slotNames
]

{ #category : 'accessing' }
StliveObjectState >> slotNames: someNames [

	slotNames := someNames
]

{ #category : 'accessing' }
StliveObjectState >> slots [

	^ slots
]

{ #category : 'undoing' }
StliveObjectState >> undo: aSite old: aValue [
	"Answer the state before that change, which is mostly myself; nil if it is unknown."

	| kind index |
	aSite class == SmallInteger ifTrue: [ ^ self undoItem: aSite old: aValue ].
	kind := aSite kind.
	kind == #temp ifTrue: [ ^ self undoItem: aSite index old: aValue ].
	kind == #items ifTrue: [ ^ self undoItems: aValue ].
	kind == #state ifTrue: [ ^ aValue copy slotNames: (aValue slotNames ifNil: [ slotNames ]); yourself ].
	kind == #lost ifTrue: [ ^ nil ].
	index := aSite name ifNil: [ aSite index ] ifNotNil: [ :name | slotNames identityIndexOf: name ].
	(index between: 1 and: slots size) ifFalse: [ ^ nil ].
	slots at: index put: aValue
]

{ #category : 'undoing' }
StliveObjectState >> undoItem: anIndex old: aValue [

	(items notNil and: [ anIndex <= items basicSize ]) ifFalse: [ ^ nil ].
	StliveExecution current field: anIndex of: items put: aValue
]

{ #category : 'undoing' }
StliveObjectState >> undoItems: anArray [

	| first old |
	first := anArray at: 1.
	old := anArray at: 2.
	(anArray at: 3) ifNotNil: [ :size | items := StliveExecution current items: items resizedTo: size ].
	(items notNil and: [ first + old basicSize - 1 <= items basicSize ]) ifFalse: [ ^ nil ].
	StliveExecution current copy: old into: items at: first
]
