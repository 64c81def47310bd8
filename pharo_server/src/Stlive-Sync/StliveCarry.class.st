"
I keep the values of a slot while it is renamed, or moves to a superclass, subclass, trait or pool. The class builder knows slots by name and class only.
"
Class {
	#name : 'StliveCarry',
	#superclass : 'Object',
	#instVars : [
		'className',
		'side',
		'old',
		'new',
		'newOwners',
		'definition',
		'earlierOwners',
		'earlierHeirs',
		'sharedValue',
		'slotValues'
	],
	#category : 'Stlive-Sync',
	#package : 'Stlive-Sync'
}

{ #category : 'instance creation' }
StliveCarry class >> fromJson: aDictionary [

	^ self new setJson: aDictionary
]

{ #category : 'private' }
StliveCarry >> blockersAmong: someKeys [

	^ newOwners select: [ :name |
		  (someKeys includes: name) and: [ (StliveDefinition classNamed: name) ifNil: [ true ] ifNotNil: [ :class | (self isIn: class) not ] ] ]
]

{ #category : 'accessing' }
StliveCarry >> className [

	^ className
]

{ #category : 'accessing' }
StliveCarry >> classVariableValue [

	^ self owner classVarNamed: old asSymbol
]

{ #category : 'testing' }
StliveCarry >> collidesWith: aCarry [
	"Two class variables that move to one class become one, which can keep only one of their values."

	| both |
	(self ~~ aCarry and: [ self isForClassVariable & aCarry isForClassVariable and: [ new = aCarry newName ] ]) ifFalse: [ ^ false ].
	(newOwners includesAny: aCarry newOwnerNames) ifFalse: [ ^ false ].
	both := { self classVariableValue. aCarry classVariableValue }.
	^ (both noneSatisfy: [ :each | each == nil ]) and: [ both first ~~ both last ]
]

{ #category : 'testing' }
StliveCarry >> covers: aName on: aSide of: aClass [

	^ aName = old and: [ aSide = side and: [ aClass == self owner ] ]
]

{ #category : 'testing' }
StliveCarry >> dropsValuesWhenChanging: someKeys [
	"A slot that moves leaves behind the instances of the classes that will not inherit it from its new place."

	| data |
	self isMove & self isForClassVariable not ifFalse: [ ^ false ].
	data := StliveLiveData of: self owner.
	^ (data filled: { old } on: side in: (data classes reject: [ :each | self reaches: each whenChanging: someKeys ])) notEmpty
]

{ #category : 'private' }
StliveCarry >> homes [
	"The new owners that declare the variable now."

	^ self newOwnerClasses select: [ :each | ((StliveShape of: each) namesOn: side) includes: old ]
]

{ #category : 'testing' }
StliveCarry >> isBlockedBy: someKeys [
	"Whether a class that was to get the variable is among those that did not load, and lacks it."

	^ self isMove and: [ (self blockersAmong: someKeys) notEmpty ]
]

{ #category : 'testing' }
StliveCarry >> isForClassVariable [

	^ side = 'shared'
]

{ #category : 'testing' }
StliveCarry >> isIn: aClass [

	self isForClassVariable ifTrue: [ ^ aClass hasClassVarNamed: new asSymbol ].
	^ (side = 'class' ifTrue: [ aClass class ] ifFalse: [ aClass ]) allInstVarNames includes: new asSymbol
]

{ #category : 'testing' }
StliveCarry >> isMove [

	^ old = new
]

{ #category : 'carrying' }
StliveCarry >> makeRoom [
	"No class may get a slot while a relative still has it."

	self isMove ifTrue: [ (StliveShape of: self owner) on: side remove: old; install ]
]

{ #category : 'accessing' }
StliveCarry >> newName [

	^ new
]

{ #category : 'accessing' }
StliveCarry >> newOwnerNames [

	^ newOwners
]

{ #category : 'private' }
StliveCarry >> owner [

	^ StliveDefinition classNamed: className
]

{ #category : 'carrying' }
StliveCarry >> pickUp [

	definition := ((StliveShape of: self owner) definitionsOn: side) detect: [ :each | (StliveShape nameIn: each) = old ].
	earlierOwners := self homes.
	earlierHeirs := self isForClassVariable ifTrue: [ #(  ) ] ifFalse: [ self newOwnerClasses select: [ :each | self isIn: each ] ].
	self isForClassVariable ifTrue: [ ^ sharedValue := self classVariableValue ].
	StliveReshaping current carry: old to: new in: (side = 'class' ifTrue: [ self owner class ] ifFalse: [ self owner ]).
	slotValues := StliveSlotValues of: old on: side in: (StliveLiveData of: self owner)
]

{ #category : 'carrying' }
StliveCarry >> putDown [

	self isForClassVariable ifFalse: [ ^ slotValues putInto: new ].
	sharedValue == nil ifTrue: [ ^ self ].
	((self newOwnerClasses copyWith: self owner) copyWithout: nil) do: [ :each | (self isIn: each) ifTrue: [ each classVarNamed: new asSymbol put: sharedValue ] ]
]

{ #category : 'private' }
StliveCarry >> reaches: aClass whenChanging: someKeys [

	(someKeys includes: aClass name asString) ifTrue: [ ^ newOwners includes: aClass name asString ].
	^ (StliveShape of: aClass) parents anySatisfy: [ :each | self reaches: each whenChanging: someKeys ]
]

{ #category : 'initialization' }
StliveCarry >> setJson: aDictionary [

	className := aDictionary at: 'class_name'.
	side := aDictionary at: 'side'.
	old := aDictionary at: 'old'.
	new := aDictionary at: 'new'.
	newOwners := aDictionary at: 'new_owners' ifAbsent: [ #(  ) ]
]

{ #category : 'private' }
StliveCarry >> newOwnerClasses [

	^ (newOwners collect: [ :each | StliveDefinition classNamed: each ]) copyWithout: nil
]

{ #category : 'testing' }
StliveCarry >> sharesHomeWith: aCarry [
	"As when a slot is pulled up from several subclasses. None can stay moved if the home has to give it up."

	^ aCarry isMove and: [ new = aCarry newName and: [ side = aCarry side and: [ newOwners includesAny: aCarry newOwnerNames ] ] ]
]

{ #category : 'accessing' }
StliveCarry >> side [

	^ side
]

{ #category : 'carrying' }
StliveCarry >> takeBack [
	"Answer the names of the classes that this changes."

	| changed |
	changed := (self homes copyWithoutAll: earlierOwners) asOrderedCollection.
	changed do: [ :each | (StliveShape of: each) on: side remove: old; install ].
	"An heir may have left for the new home already. Superclasses and traits come first."
	(({ self owner } , earlierHeirs) sorted: [ :a :b | (StliveLiveData of: a) heirs size >= (StliveLiveData of: b) heirs size ]) do: [ :each |
		(self isIn: each) ifFalse: [ (StliveShape of: (changed add: each)) on: side add: { definition }; install ] ].
	^ (changed asArray collect: [ :each | each name asString ]) copyWith: className
]

{ #category : 'accessing' }
StliveCarry >> whyBlockedBy: someKeys [

	| blockers |
	blockers := newOwners select: [ :each | someKeys includes: each ].
	^ old , ' moves from ' , className , ' to ' , (', ' join: blockers) , ', which cannot take it yet. Settle that first.'
]
