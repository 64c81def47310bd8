"
I am a method with its protocol. A method that a class gets from a trait is not that class's.
"
Class {
	#name : 'StliveMethodDefinition',
	#superclass : 'StliveDefinition',
	#instVars : [
		'selector'
	],
	#category : 'Stlive-Sync',
	#package : 'Stlive-Sync'
}

{ #category : 'accessing' }
StliveMethodDefinition class >> keyOf: aMethod [

	^ self keyOf: aMethod selector in: aMethod methodClass
]

{ #category : 'instance creation' }
StliveMethodDefinition class >> keyOf: aSelector in: aBehavior [
	"Under another name of its class, if that is how its file has it."

	| name rest |
	name := aBehavior instanceSide name asString.
	rest := (aBehavior isClassSide ifTrue: [ ' class>>#' ] ifFalse: [ '>>#' ]) , aSelector asString.
	^ ((StliveLedger current aliasesOf: name) detect: [ :each | (StliveLedger current at: each , rest) notNil ] ifNone: [ name ]) , rest
]

{ #category : 'errors' }
StliveMethodDefinition class >> refuseClassSideName [

	StliveError
		code: 'load_failed'
		message: 'A class-side #name would hide the name by which the class is known. Choose another selector, such as #displayName.'
]

{ #category : 'accessing' }
StliveMethodDefinition class >> textOf: aSource protocol: aName [

	^ (aName ifNil: [ 'as yet unclassified' ]) asString , String cr , aSource
]

{ #category : 'accessing' }
StliveMethodDefinition >> behavior [

	^ self owner ifNotNil: [ :class | self isClassSide ifTrue: [ class class ] ifFalse: [ class ] ]
]

{ #category : 'private' }
StliveMethodDefinition >> compile: aSource protocol: aName [

	self method ifNotNil: [ :old | StliveCompiler current prepareToReplace: old ].
	StliveCompiler current compile: aSource in: self behavior protocol: aName
]

{ #category : 'changing' }
StliveMethodDefinition >> install: aText [

	| protocol source |
	self existingOwner.
	(selector == #name and: [ self isClassSide ]) ifTrue: [ self class refuseClassSideName ].
	protocol := aText copyUpTo: Character cr.
	source := aText copyFrom: protocol size + 2 to: aText size.
	(self method ifNotNil: [ :method | method sourceCode ]) = source
		ifTrue: [ self behavior classify: selector under: protocol asSymbol ]
		ifFalse: [ self compile: source protocol: protocol ]
]

{ #category : 'accessing' }
StliveMethodDefinition >> installedText [

	^ self method ifNotNil: [ :method | self class textOf: method sourceCode protocol: method protocolName ]
]

{ #category : 'testing' }
StliveMethodDefinition >> isClassSide [

	^ (key at: (key indexOf: $>) - 1) = $s and: [ key includes: Character space ]
]

{ #category : 'testing' }
StliveMethodDefinition >> isGenerated [
	"Pharo writes this initialize for a class with a slot such as a WeakSlot. If that slot came from a file that lacks the method, it is no edit."

	^ selector == #initialize and: [
		  (StliveLedger current at: key) isNil and: [
			  (StliveLedger current at: self className) notNil and: [
				  (StliveJournal current editAt: self className) isNil and: [
					  self method notNil and: [ (StliveCode bare: self method sourceCode) = 'initializeselfclassinitializeSlots:self.superinitialize' ] ] ] ] ]
]

{ #category : 'testing' }
StliveMethodDefinition >> isInitializer [

	^ selector == #initialize and: [ self isClassSide and: [ self owner isTrait not ] ]
]

{ #category : 'testing' }
StliveMethodDefinition >> isMethodDefinition [

	^ true
]

{ #category : 'accessing' }
StliveMethodDefinition >> method [

	| behavior |
	behavior := self behavior ifNil: [ ^ nil ].
	^ (behavior includesLocalSelector: selector) ifTrue: [ behavior compiledMethodAt: selector ifAbsent: [ nil ] ]
]

{ #category : 'accessing' }
StliveMethodDefinition >> owner [

	^ StliveDefinition classOrAliasNamed: self className
]

{ #category : 'accessing' }
StliveMethodDefinition >> packageName [

	^ self method ifNil: [ super packageName ] ifNotNil: [ :method | (StliveCompiler current packageNameOf: method) ifNotNil: [ :name | name asString ] ]
]

{ #category : 'changing' }
StliveMethodDefinition >> rebind [
	"For one that used undeclared names. A class that gets its name by a rename is not found by it.
	And when Pharo builds a class, it gives the class's variables to every method that lacks one of that name."

	| method |
	method := self method ifNil: [ ^ self ].
	((StliveCompiler current variablesIn: method) anySatisfy: [ :each |
		 (self behavior bindingOf: each key) ifNil: [ each isUndeclaredVariable not ] ifNotNil: [ :found | found ~~ each ] ]) ifTrue: [ self recompile ]
]

{ #category : 'changing' }
StliveMethodDefinition >> recompile [

	self method ifNotNil: [ :method | self compile: method sourceCode protocol: method protocolName ]
]

{ #category : 'changing' }
StliveMethodDefinition >> remove [

	self method ifNotNil: [ StliveCompiler current remove: selector from: self behavior ]
]

{ #category : 'accessing' }
StliveMethodDefinition >> selector [

	^ selector
]

{ #category : 'initialization' }
StliveMethodDefinition >> setKey: aString [

	super setKey: aString.
	selector := (aString copyAfter: $#) asSymbol
]

{ #category : 'accessing' }
StliveMethodDefinition >> text [

	^ self isGenerated ifFalse: [ self installedText ]
]

{ #category : 'accessing' }
StliveMethodDefinition >> undeclared [
	"The name and position of each use of a variable that nothing declares."

	| method |
	method := self method ifNil: [ ^ #(  ) ].
	^ method usesUndeclareds ifTrue: [ StliveCompiler current undeclaredIn: method ] ifFalse: [ #(  ) ]
]

{ #category : 'testing' }
StliveMethodDefinition >> usesUndeclareds [

	^ self method ifNil: [ false ] ifNotNil: [ :method | method usesUndeclareds ]
]
