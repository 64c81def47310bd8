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
StliveReferencesCommand >> usersOf: aName in: aClass [

	| owner |
	owner := aClass withAllSuperclasses reversed detect: [ :each | each hasSlotNamed: aName ] ifNone: [ nil ].
	owner ifNotNil: [ ^ self methodsIn: owner withAllSubclasses where: [ :each | self platform does: each useSlotNamed: aName ] ].
	owner := aClass instanceSide withAllSuperclasses detect: [ :each | each hasClassVarNamed: aName ] ifNone: [
		         StliveError code: 'not_found' message: aClass name , ' has no slot or class variable ' , aName , '.' ].
	^ self usersOfBinding: (owner bindingOf: aName)
]

{ #category : 'private' }
StliveReferencesCommand >> usersOfBinding: aBinding [

	^ self methodsIn: self allBehaviors where: [ :each | self platform does: each useBinding: aBinding ]
]

{ #category : 'private' }
StliveReferencesCommand >> usersOfGlobal: aName [

	(Smalltalk globals includesKey: aName) ifFalse: [
		StliveError code: 'not_found' message: 'The image has no class or global ' , aName , '. For a variable, also name its class.' ].
	^ self usersOfBinding: (Smalltalk globals bindingOf: aName)
]
