"
I find the methods that use a class or another global or, given a class, one of its slots or class variables.
"
Class {
	#name : 'StliveReferencesCommand',
	#superclass : 'StliveBrowseCommand',
	#category : 'Stlive-Browse',
	#package : 'Stlive-Browse'
}

{ #category : 'accessing' }
StliveReferencesCommand class >> op [

	^ 'browse.references'
]

{ #category : 'executing' }
StliveReferencesCommand >> execute [

	| name |
	name := (self at: 'name') asSymbol.
	^ self pageOfMethods: ((self optional: 'class_name')
			   ifNil: [ self usersOfGlobal: name ]
			   ifNotNil: [ self usersOf: name in: self namedBehavior ])
]

{ #category : 'private' }
StliveReferencesCommand >> heirsOf: aBehavior [

	| class heirs |
	class := aBehavior instanceSide.
	heirs := (StliveLiveData of: class) classes.
	class isTrait ifTrue: [ heirs := heirs copyWith: class ].
	^ aBehavior isClassSide ifTrue: [ heirs collect: [ :each | each classSide ] ] ifFalse: [ heirs ]
]

{ #category : 'private' }
StliveReferencesCommand >> usersOf: aName in: aClass [

	| owner |
	owner := aClass withAllSuperclasses reversed detect: [ :each | each hasSlotNamed: aName ] ifNone: [ nil ].
	owner ifNotNil: [ ^ self usersOfSlot: aName below: owner ].
	owner := (aClass instanceSide withAllSuperclasses asArray flatCollect: [ :each | { each } , each sharedPools asArray ])
		         detect: [ :each | each hasClassVarNamed: aName ]
		         ifNone: [ StliveError code: 'not_found' message: aClass name , ' has no slot or class variable ' , aName , '.' ].
	^ self usersOfBinding: (owner bindingOf: aName)
]

{ #category : 'private' }
StliveReferencesCommand >> usersOfBinding: aBinding [

	^ self methodsIn: self allBehaviors where: [ :each | StliveCompiler current does: each useBinding: aBinding ]
]

{ #category : 'private' }
StliveReferencesCommand >> usersOfGlobal: aName [

	(Smalltalk globals includesKey: aName) ifFalse: [
		StliveError code: 'not_found' message: 'The image has no class or global ' , aName , '. For a variable, also name its class.' ].
	^ self usersOfBinding: (Smalltalk globals bindingOf: aName)
]

{ #category : 'private' }
StliveReferencesCommand >> usersOfSlot: aName below: aBehavior [
	"A trait's slot is used by the classes that have the trait, and by the trait's methods in them."

	| found |
	found := IdentitySet new.
	(self heirsOf: aBehavior) do: [ :class |
		self giveWay.
		class methodsDo: [ :each |
			(StliveCompiler current does: each useSlotNamed: aName) ifTrue: [ found add: (each isFromTrait ifTrue: [ each originMethod ] ifFalse: [ each ]) ] ] ].
	^ found asArray
]
