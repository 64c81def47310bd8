"
I am the definition of a class or trait, without its comment and methods.
"
Class {
	#name : 'StliveClassDefinition',
	#superclass : 'StliveDefinition',
	#category : 'Stlive-Sync',
	#package : 'Stlive-Sync'
}

{ #category : 'accessing' }
StliveClassDefinition >> dependents [
	"The classes whose own definitions name mine."

	| class |
	class := self existingOwner.
	^ class isTrait ifTrue: [ class traitUsers asArray ] ifFalse: [ class subclasses asArray ]
]

{ #category : 'changing' }
StliveClassDefinition >> install: aText [

	(StliveShape fromText: aText) install
]

{ #category : 'testing' }
StliveClassDefinition >> isClassDefinition [

	^ true
]

{ #category : 'changing' }
StliveClassDefinition >> remove [

	self owner ifNil: [ ^ self ].
	self dependents ifNotEmpty: [ :classes |
		StliveError code: 'in_use' message: key , ' is still needed by ' , classes first name , '. Change or remove that first.' ].
	self owner removeFromSystem
]

{ #category : 'accessing' }
StliveClassDefinition >> text [

	^ self owner ifNotNil: [ :class | (StliveShape of: class) text ]
]
