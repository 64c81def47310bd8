"
I keep the values of a slot while it is renamed, or moves up or down the hierarchy. The class builder knows slots by name and class only.
"
Class {
	#name : 'StliveCarry',
	#superclass : 'Object',
	#instVars : [
		'className',
		'side',
		'old',
		'new',
		'isMove',
		'data',
		'holders',
		'values'
	],
	#category : 'Stlive-Sync',
	#package : 'Stlive-Sync'
}

{ #category : 'instance creation' }
StliveCarry class >> fromJson: aDictionary [

	^ self new setJson: aDictionary
]

{ #category : 'testing' }
StliveCarry >> covers: aName on: aSide of: aClass [

	^ aName = old and: [ aSide = side and: [ aClass == self owner ] ]
]

{ #category : 'carrying' }
StliveCarry >> giveBack [
	"A definition failed, so the slot may have found no new home."

	(isMove and: [ (self has: old in: self owner) not ]) ifTrue: [
		[ (StliveShape of: self owner) on: side add: { old }; install ] on: StliveError do: [ :error | error return ] ]
]

{ #category : 'private' }
StliveCarry >> has: aName in: aClass [

	^ (side = 'class' ifTrue: [ aClass class ] ifFalse: [ aClass ]) allInstVarNames includes: aName asSymbol
]

{ #category : 'private' }
StliveCarry >> owner [

	^ StliveDefinition classNamed: className
]

{ #category : 'carrying' }
StliveCarry >> pickUp [

	data := StliveLiveData of: self owner.
	holders := data holdersOn: side.
	values := holders collect: [ :each | data read: old on: side of: each ].
	isMove ifTrue: [ (StliveShape of: self owner) on: side remove: old; install ]
]

{ #category : 'carrying' }
StliveCarry >> putDown [

	1 to: holders size do: [ :index | self write: (values at: index) to: (holders at: index) ]
]

{ #category : 'initialization' }
StliveCarry >> setJson: aDictionary [

	className := aDictionary at: 'class_name'.
	side := aDictionary at: 'side'.
	old := aDictionary at: 'old'.
	new := aDictionary at: 'new'.
	isMove := old = new
]

{ #category : 'private' }
StliveCarry >> write: aValue to: aHolder [

	| platform |
	platform := StliveServer current platform.
	side = 'shared' ifTrue: [ ^ (aHolder hasClassVarNamed: new asSymbol) ifTrue: [ aHolder classVarNamed: new asSymbol put: aValue ] ].
	((platform classOf: aHolder) allInstVarNames includes: new asSymbol) ifTrue: [ platform slotNamed: new asSymbol of: aHolder put: aValue ]
]
