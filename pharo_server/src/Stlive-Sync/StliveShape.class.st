"
I am what a class definition says. My fields are an Array, in the order of ClassShape in messages/sync.py, with Tonel's words for layouts and slots.
"
Class {
	#name : 'StliveShape',
	#superclass : 'Object',
	#instVars : [
		'fields'
	],
	#category : 'Stlive-Sync',
	#package : 'Stlive-Sync'
}

{ #category : 'accessing' }
StliveShape class >> allNamesOf: aClass on: aSide [

	^ (aSide = 'class' ifTrue: [ aClass class ] ifFalse: [ aClass ]) allInstVarNames asArray collect: [ :each | each asString ]
]

{ #category : 'private' }
StliveShape class >> compositionOf: aBehavior [

	aBehavior hasTraitComposition ifFalse: [ ^ nil ].
	^ aBehavior traitCompositionString = '{}' ifFalse: [ aBehavior traitCompositionString ]
]

{ #category : 'instance creation' }
StliveShape class >> fields: anArray [

	^ self new setFields: anArray copy
]

{ #category : 'instance creation' }
StliveShape class >> fromText: aString [

	^ self fields: (StliveHost current decode: aString)
]

{ #category : 'accessing' }
StliveShape class >> nameIn: aSlotDefinition [

	^ ((aSlotDefinition copyUpTo: $=) copyWithout: $#) trimBoth
]

{ #category : 'instance creation' }
StliveShape class >> of: aClass [

	| compiler isTrait |
	compiler := StliveCompiler current.
	isTrait := aClass isKindOf: Trait. "Pharo's TraitedClass answers true to #isTrait."
	^ self fields: {
			  aClass name asString.
			  isTrait ifFalse: [ aClass superclass ifNotNil: [ :class | class name asString ] ].
			  compiler slotDefinitionsOf: aClass.
			  compiler slotDefinitionsOf: aClass class.
			  (compiler variableDefinitionsOf: aClass) sorted.
			  aClass sharedPoolNames asArray collect: [ :each | each asString ].
			  self compositionOf: aClass.
			  self compositionOf: aClass class.
			  isTrait ifTrue: [ 'normal' ] ifFalse: [ compiler layoutNameOf: aClass ].
			  isTrait.
			  aClass package name asString.
			  compiler tagOf: aClass }
]

{ #category : 'copying' }
StliveShape >> builtBy: aClassBuilder [
	"A copy with those parts of the builder that decide which values the class can hold."

	| new names |
	names := [ :variables | variables asArray collect: [ :each | (each isString ifTrue: [ each ] ifFalse: [ each name ]) asString ] ].
	new := fields copy.
	self isForTrait ifFalse: [ new at: 2 put: (aClassBuilder superclass ifNotNil: [ :class | class name asString ]) ].
	new at: 3 put: (names value: aClassBuilder slots).
	new at: 4 put: (names value: aClassBuilder classSlots).
	new at: 5 put: (names value: aClassBuilder sharedVariables).
	new at: 7 put: aClassBuilder traitComposition asString.
	aClassBuilder layoutClass == FixedLayout ifTrue: [ new at: 9 put: 'normal' ].
	^ self class fields: new
]

{ #category : 'private' }
StliveShape >> check: someNames areNotIn: aBehavior [

	someNames do: [ :name |
		(aBehavior instVarNames includes: name asSymbol) ifTrue: [
			StliveError code: 'load_failed' message: aBehavior name , ' already has a slot ' , name , '. Keep it in one class only.' ] ]
]

{ #category : 'private' }
StliveShape >> checkForCircle [
	"With a pool that inherits from its user, looking up a variable would never end."

	| old |
	old := (StliveDefinition classNamed: self className) ifNil: [ ^ self ].
	(self neededNames copyWithoutAll: (self class of: old) neededNames) do: [ :name |
		((self class of: (StliveDefinition classOrAliasNamed: name)) needs: self className) ifTrue: [
			StliveError code: 'load_failed' message: self className , ' cannot build on ' , name , ', since that builds on ' , self className , '. Change one of them.' ] ]
]

{ #category : 'private' }
StliveShape >> checkHeirsOf: aClass on: aSide [
	"None may declare a slot that it is about to inherit."

	| gained |
	gained := (self inheritedNamesOn: aSide) , (self namesOn: aSide) copyWithoutAll: (self class allNamesOf: aClass on: aSide).
	gained ifEmpty: [ ^ self ].
	(StliveLiveData of: aClass) heirs do: [ :heir |
		((self class of: heir) namesOn: aSide) do: [ :name |
			(gained includes: name) ifTrue: [
				StliveError code: 'load_failed' message: (aSide = 'class' ifTrue: [ heir class ] ifFalse: [ heir ]) name , ' already has a slot ' , name , '. Keep it in one class only.' ] ] ]
]

{ #category : 'private' }
StliveShape >> checkSlots [
	"A class builder may notice a clash only when it has changed half of the hierarchy, or leave the slot out without a word."

	| old relatives |
	old := StliveDefinition classNamed: self className.
	relatives := (self newSuperclass ifNil: [ #(  ) ] ifNotNil: [ :class | class withAllSuperclasses asArray ])
	             , (old ifNil: [ #(  ) ] ifNotNil: [ old allSubclasses asArray ]).
	relatives do: [ :class |
		self check: (self namesOn: 'instance') areNotIn: class.
		self check: (self namesOn: 'class') areNotIn: class class ].
	old ifNotNil: [ #( 'instance' 'class' ) do: [ :side | self checkHeirsOf: old on: side ] ]
]

{ #category : 'accessing' }
StliveShape >> className [

	^ fields at: 1
]

{ #category : 'accessing' }
StliveShape >> classTraits [

	^ fields at: 8
]

{ #category : 'accessing' }
StliveShape >> definitionsOn: aSide [

	^ fields at: (self indexOf: aSide)
]

{ #category : 'accessing' }
StliveShape >> fields [

	^ fields
]

{ #category : 'private' }
StliveShape >> indexOf: aSide [

	^ 2 + (#( 'instance' 'class' 'shared' ) indexOf: aSide)
]

{ #category : 'accessing' }
StliveShape >> inheritedNamesOn: aSide [
	"The slots that its superclass and traits give it."

	^ aSide = 'shared' ifTrue: [ #(  ) ] ifFalse: [ self parents flatCollect: [ :each | self class allNamesOf: each on: aSide ] ]
]

{ #category : 'changing' }
StliveShape >> install [

	self traitNames do: [ :each |
		(self required: each as: 'trait') isTrait ifFalse: [
			StliveError code: 'load_failed' message: each , ' is a class, so ' , self className , ' cannot use it as a trait.' ] ].
	self pools do: [ :each |
		((self required: each as: 'pool') isKindOf: Trait) ifTrue: [
			StliveError code: 'load_failed' message: each , ' is a trait, so ' , self className , ' cannot use it as a pool.' ] ].
	self newSuperclass.
	((Smalltalk globals includesKey: self className asSymbol) and: [
		 (Smalltalk globals at: self className asSymbol) notNil and: [ (StliveDefinition classNamed: self className) isNil ] ]) ifTrue: [
		StliveError code: 'load_failed' message: self className , ' already names a global of the image. Choose another name.' ].
	self checkForCircle.
	self checkSlots.
	StliveCompiler current define: self
]

{ #category : 'accessing' }
StliveShape >> isForTrait [

	^ fields at: 10
]

{ #category : 'accessing' }
StliveShape >> layoutName [

	^ fields at: 9
]

{ #category : 'accessing' }
StliveShape >> namesOn: aSide [

	^ (self definitionsOn: aSide) collect: [ :each | self class nameIn: each ]
]

{ #category : 'accessing' }
StliveShape >> neededNames [

	^ (self traitNames asArray , self pools copyWith: self superclassName) copyWithout: nil
]

{ #category : 'testing' }
StliveShape >> needs: aClassName [
	"Directly or not. It also needs itself."

	| names index |
	names := OrderedCollection with: self className.
	index := 0.
	[ (index := index + 1) <= names size ] whileTrue: [
		(StliveDefinition classOrAliasNamed: (names at: index)) ifNotNil: [ :class |
			(self class of: class) neededNames do: [ :each | (names includes: each) ifFalse: [ names add: each ] ] ] ].
	^ names includes: aClassName
]

{ #category : 'accessing' }
StliveShape >> newSuperclass [

	| class |
	class := self required: (self superclassName ifNil: [ ^ nil ]) as: 'superclass'.
	(class isKindOf: Trait) ifTrue: [
		StliveError code: 'load_failed' message: class name , ' is a trait, and cannot be a superclass. List it among the traits of ' , self className , '.' ].
	^ class
]

{ #category : 'changing' }
StliveShape >> on: aSide add: someDefinitions [

	fields at: (self indexOf: aSide) put: (self definitionsOn: aSide) , someDefinitions
]

{ #category : 'changing' }
StliveShape >> on: aSide remove: aName [

	fields at: (self indexOf: aSide) put: ((self definitionsOn: aSide) reject: [ :each | (self class nameIn: each) = aName ])
]

{ #category : 'accessing' }
StliveShape >> packageName [

	^ fields at: 11
]

{ #category : 'accessing' }
StliveShape >> parents [
	"The superclass and traits that the image has."

	^ (((self traitNames asArray copyWith: self superclassName) copyWithout: nil) collect: [ :each | StliveDefinition classOrAliasNamed: each ]) copyWithout: nil
]

{ #category : 'accessing' }
StliveShape >> pools [

	^ fields at: 6
]

{ #category : 'private' }
StliveShape >> required: aName as: aRole [

	^ (StliveDefinition classOrAliasNamed: aName) ifNil: [
		  StliveError
			  code: 'not_found'
			  message: 'The ' , aRole , ' ' , aName , ' of ' , self className , ' is not in the image. '
				  , StliveHost current adviceOnMissingClass ]
]

{ #category : 'initialization' }
StliveShape >> setFields: anArray [

	fields := anArray
]

{ #category : 'accessing' }
StliveShape >> superclassName [

	^ fields at: 2
]

{ #category : 'accessing' }
StliveShape >> tag [

	^ fields at: 12
]

{ #category : 'accessing' }
StliveShape >> text [

	^ StliveHost current encode: fields
]

{ #category : 'accessing' }
StliveShape >> traitNames [
	"Of the words in a composition, only the traits' names are capitalised."

	^ ((self traits ifNil: [ '' ]) substrings: ' +-@(){}.>' , String tab , String cr) select: [ :each | each first isUppercase ]
]

{ #category : 'accessing' }
StliveShape >> traits [

	^ fields at: 7
]

{ #category : 'accessing' }
StliveShape >> without: aClass [
	"A copy that does not name aClass. It names no trait at all if aClass is one of them."

	| new |
	new := fields copy.
	self superclassName = aClass name asString ifTrue: [ new at: 2 put: aClass superclass name asString ].
	new at: 6 put: (self pools copyWithout: aClass name asString).
	(self traitNames includes: aClass name asString) ifTrue: [ new at: 7 put: nil; at: 8 put: nil ].
	^ self class fields: new
]
