"
Collects a class definition, and installs it. A class of that name is changed in place, and its instances keep their values by slot name.

	(Object << #Cart slots: { #items }; package: 'Shop') install

What is left unsaid about the class side and the comment stays as it was.
"
Class {
	#name : 'ShiftClassBuilder',
	#superclass : 'Object',
	#instVars : [
		'name',
		'superclassName',
		'isTrait',
		'layout',
		'slots',
		'classSlots',
		'variables',
		'pools',
		'traits',
		'classTraits',
		'package',
		'tag',
		'comment',
		'isClassSide'
	],
	#category : 'Kernel-Classes',
	#package : 'Kernel-Classes'
}

{ #category : 'configuring' }
ShiftClassBuilder >> beClassSide [

	isClassSide := true
]

{ #category : 'configuring' }
ShiftClassBuilder >> beTrait [

	isTrait := true.
	superclassName := nil
]

{ #category : 'accessing' }
ShiftClassBuilder >> classSlots [

	^ classSlots ifNil: [ Smalltalk globals at: name ifPresent: [ :old | old class localSlotNames ] ifAbsent: [ #() ] ]
]

{ #category : 'configuring' }
ShiftClassBuilder >> classSlots: aCollection [

	classSlots := self namesIn: aCollection
]

{ #category : 'configuring' }
ShiftClassBuilder >> classTraitComposition: aComposition [

	classTraits := TraitComposition sourceOf: aComposition
]

{ #category : 'configuring' }
ShiftClassBuilder >> comment: aString [

	comment := aString
]

{ #category : 'private' }
ShiftClassBuilder >> define: fields [

	<primitive: 'Behavior.define'>
	^ self primitiveFailed
]

{ #category : 'private' }
ShiftClassBuilder >> fieldsKeeping: oldClass [

	^ { name. superclassName. isTrait. layout. slots.
	classSlots ifNil: [ oldClass ifNil: [ #() ] ifNotNil: [ oldClass class localSlotNames ] ].
	variables. pools. traits.
	classTraits ifNil: [ oldClass ifNil: [ '' ] ifNotNil: [ oldClass class traitCompositionSource ] ].
	package. tag.
	comment ifNil: [ oldClass ifNil: [ '' ] ifNotNil: [ oldClass comment ] ] }
]

{ #category : 'initialization' }
ShiftClassBuilder >> fillFor: aClass [

	self name: aClass name; superclass: aClass superclass.
	isTrait := aClass isTrait.
	layout := aClass layoutName.
	slots := aClass localSlotNames.
	variables := aClass classVarNames.
	pools := aClass sharedPoolNames.
	traits := aClass traitCompositionSource.
	package := aClass packageName.
	tag := aClass tagName
]

{ #category : 'initialization' }
ShiftClassBuilder >> initialize [

	superclassName := #Object.
	isTrait := isClassSide := false.
	layout := #fixed.
	slots := variables := pools := #().
	traits := tag := ''.
	package := '_UnpackagedPackage'
]

{ #category : 'building' }
ShiftClassBuilder >> install [

	| old oldPackage result |
	old := Smalltalk globals at: name ifAbsent: [ nil ].
	(old isBehavior and: [ old name == name ]) ifFalse: [ old := nil ].
	oldPackage := old ifNotNil: [ old package ].
	result := self define: (self fieldsKeeping: old).
	result isString ifTrue: [ ^ self error: result ].
	SystemAnnouncer announce: (old ifNil: [ ClassAdded new ] ifNotNil: [ ClassModificationApplied new ]) for: result.
	(old isNotNil and: [ oldPackage ~= result package ]) ifTrue: [
		SystemAnnouncer announce: (ClassRepackaged new oldPackage: oldPackage) for: result ].
	^ result
]

{ #category : 'configuring' }
ShiftClassBuilder >> layout: aLayoutClass [

	layout := aLayoutClass kind
]

{ #category : 'accessing' }
ShiftClassBuilder >> layoutClass [

	^ { FixedLayout. VariableLayout. ByteLayout } detect: [ :each | each kind = layout ]
]

{ #category : 'configuring' }
ShiftClassBuilder >> layoutClass: aLayoutClass [

	self layout: aLayoutClass
]

{ #category : 'accessing' }
ShiftClassBuilder >> name [

	^ name
]

{ #category : 'configuring' }
ShiftClassBuilder >> name: aString [

	name := aString asSymbol
]

{ #category : 'private' }
ShiftClassBuilder >> namesIn: aCollection [

	^ aCollection asArray collect: [ :each | each isString ifTrue: [ each ] ifFalse: [ each name ] ]
]

{ #category : 'configuring' }
ShiftClassBuilder >> package: aPackage [

	package := aPackage isString ifTrue: [ aPackage ] ifFalse: [ aPackage name ]
]

{ #category : 'configuring' }
ShiftClassBuilder >> sharedPools: aCollection [

	pools := self namesIn: aCollection
]

{ #category : 'accessing' }
ShiftClassBuilder >> sharedVariables [

	^ variables
]

{ #category : 'configuring' }
ShiftClassBuilder >> sharedVariables: aCollection [

	variables := self namesIn: aCollection
]

{ #category : 'accessing' }
ShiftClassBuilder >> slots [

	^ slots
]

{ #category : 'configuring' }
ShiftClassBuilder >> slots: aCollection [

	isClassSide ifTrue: [ self classSlots: aCollection ] ifFalse: [ slots := self namesIn: aCollection ]
]

{ #category : 'accessing' }
ShiftClassBuilder >> superclass [

	^ superclassName ifNotNil: [ Smalltalk globals at: superclassName asSymbol ]
]

{ #category : 'configuring' }
ShiftClassBuilder >> superclass: aClass [

	superclassName := aClass ifNotNil: [ aClass name ]
]

{ #category : 'configuring' }
ShiftClassBuilder >> superclassName: aString [

	superclassName := aString
]

{ #category : 'configuring' }
ShiftClassBuilder >> tag: aString [

	tag := aString ifNil: [ '' ]
]

{ #category : 'accessing' }
ShiftClassBuilder >> traitComposition [

	^ traits
]

{ #category : 'configuring' }
ShiftClassBuilder >> traitComposition: aComposition [

	traits := TraitComposition sourceOf: aComposition
]

{ #category : 'configuring' }
ShiftClassBuilder >> traits: aComposition [

	isClassSide ifTrue: [ self classTraitComposition: aComposition ] ifFalse: [ self traitComposition: aComposition ]
]
