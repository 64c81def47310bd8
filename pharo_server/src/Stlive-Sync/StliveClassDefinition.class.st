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
StliveClassDefinition >> dataLostBy: aTextOrNil [

	| data shape |
	data := StliveLiveData of: (self owner ifNil: [ ^ #(  ) ]).
	(self isReplacedBy: aTextOrNil) ifTrue: [ ^ data reasonsToKeep ].
	shape := StliveShape fromText: aTextOrNil.
	"With a superclass or trait that is not loaded yet, it is not known which slots stay."
	(shape neededNames anySatisfy: [ :each | (StliveDefinition classNamed: each) isNil ]) ifTrue: [ ^ data reasonsToKeep ].
	^ (data reasonsToKeepSlotsMissingFrom: shape) , (data reasonsToKeepInheritedSlotsMissingFrom: shape)
	  , (data reasonsToKeepElementsFrom: shape)
]

{ #category : 'accessing' }
StliveClassDefinition >> dependents [
	"The classes whose own definitions name mine."

	| class users |
	class := self existingOwner.
	class isTrait ifTrue: [ ^ class traitUsers asArray ].
	users := (class inheritsFrom: SharedPool)
		         ifTrue: [ Smalltalk globals allClasses select: [ :each | each sharedPoolNames includes: class name ] ]
		         ifFalse: [ #(  ) ].
	^ class subclasses asArray , users asArray
]

{ #category : 'changing' }
StliveClassDefinition >> install: aText [

	(self isReplacedBy: aText) ifTrue: [ self remove ].
	(StliveShape fromText: aText) install
]

{ #category : 'testing' }
StliveClassDefinition >> isClassDefinition [

	^ true
]

{ #category : 'testing' }
StliveClassDefinition >> isReplacedBy: aTextOrNil [
	"Whether the present class has to go. A class cannot become a trait, nor a trait a class."

	^ self owner notNil and: [
		  aTextOrNil isNil or: [ (StliveShape fromText: aTextOrNil) isForTrait ~= (StliveShape of: self owner) isForTrait ] ]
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
