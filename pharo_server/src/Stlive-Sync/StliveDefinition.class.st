"
I am one thing that a file can define, whether or not the image has it. A key names me, and all that I hold is one text, or nil while I am absent. So every change, whoever makes it, is a key and a text.

	Cart>>#total, Cart class>>#new   the protocol, a CR, and the source
	Cart                             a StliveShape, as JSON
	Cart comment                     the comment
	(Demo)                           the package's name
"
Class {
	#name : 'StliveDefinition',
	#superclass : 'Object',
	#instVars : [
		'key'
	],
	#category : 'Stlive-Sync',
	#package : 'Stlive-Sync'
}

{ #category : 'private' }
StliveDefinition class >> classFor: aKey [

	aKey first = $( ifTrue: [ ^ StlivePackageDefinition ].
	(aKey includes: $>) ifTrue: [ ^ StliveMethodDefinition ].
	^ (aKey includes: Character space) ifTrue: [ StliveCommentDefinition ] ifFalse: [ StliveClassDefinition ]
]

{ #category : 'accessing' }
StliveDefinition class >> classNameIn: aKey [

	^ (aKey copyUpTo: $>) copyUpTo: Character space
]

{ #category : 'accessing' }
StliveDefinition class >> classNamed: aString [
	"A global may be a second name for a class. But one that overrides #name must not count as removed, or a save would remove its file."

	| name found |
	name := aString asSymbol.
	found := Smalltalk globals at: name ifAbsent: [ nil ].
	found isBehavior ifFalse: [ ^ nil ].
	^ (found name = name or: [ (found class lookupSelector: #name) methodClass isMeta ]) ifTrue: [ found ]
]

{ #category : 'accessing' }
StliveDefinition class >> classOrAliasNamed: aString [
	"Pharo keeps the old name of a class that it has renamed as a global, and files may use either."

	^ (self classNamed: aString) ifNil: [
		  (Smalltalk globals at: aString asSymbol ifAbsent: [ nil ]) ifNotNil: [ :found |
			  (found isBehavior and: [ found isObsolete not and: [ (StliveLedger current at: aString asString) isNil ] ]) ifTrue: [ found ] ] ]
]

{ #category : 'instance creation' }
StliveDefinition class >> keyed: aString [

	^ (self classFor: aString) new setKey: aString
]

{ #category : 'accessing' }
StliveDefinition class >> keysOf: aClass [
	"The class, its comment, and the methods that it does not get from a trait."

	^ { aClass name asString. aClass name asString , ' comment' }
	  , (aClass localMethods asArray , aClass class localMethods asArray collect: [ :each | StliveMethodDefinition keyOf: each ])
]

{ #category : 'accessing' }
StliveDefinition >> className [

	^ StliveDefinition classNameIn: key
]

{ #category : 'accessing' }
StliveDefinition >> dataLostBy: aTextOrNil [
	"Phrases for the live data that would be gone if I got this text, or was removed."

	^ #(  )
]

{ #category : 'accessing' }
StliveDefinition >> existingOwner [

	^ self owner ifNil: [ StliveError code: 'not_found' message: 'The image has no class ' , self className , '. Define it first.' ]
]

{ #category : 'changing' }
StliveDefinition >> install: aText [

	self subclassResponsibility
]

{ #category : 'accessing' }
StliveDefinition >> installedText [

	^ self text
]

{ #category : 'testing' }
StliveDefinition >> isClassDefinition [

	^ false
]

{ #category : 'testing' }
StliveDefinition >> isMethodDefinition [

	^ false
]

{ #category : 'accessing' }
StliveDefinition >> key [

	^ key
]

{ #category : 'accessing' }
StliveDefinition >> owner [

	^ StliveDefinition classNamed: self className
]

{ #category : 'accessing' }
StliveDefinition >> packageName [

	^ self owner ifNotNil: [ :class | class package name asString ]
]

{ #category : 'changing' }
StliveDefinition >> put: aTextOrNil [

	aTextOrNil ifNil: [ self remove ] ifNotNil: [ self install: aTextOrNil ]
]

{ #category : 'changing' }
StliveDefinition >> remove [

	self subclassResponsibility
]

{ #category : 'initialization' }
StliveDefinition >> setKey: aString [

	key := aString
]

{ #category : 'accessing' }
StliveDefinition >> text [

	^ self subclassResponsibility
]
