"
I turn changes into the tokens of the traces that they can affect.

A test can hold an instance of a class only if it entered a method that names the class or belongs to it, if a variable that it could reach holds one, or if it found the class by reflection. So those are the tests that a new shape affects, or a new method that hides one of the library's.
"
Class {
	#name : 'StliveImpact',
	#superclass : 'Object',
	#instVars : [
		'tracking',
		'names',
		'lookups',
		'classNames',
		'isTotal'
	],
	#category : 'Stlive-Tracking',
	#package : 'Stlive-Tracking'
}

{ #category : 'instance creation' }
StliveImpact class >> for: aTracking [

	^ self new setTracking: aTracking
]

{ #category : 'private' }
StliveImpact >> add: aName withHeirsTo: someNames [
	"A trait's users have its slots, as subclasses have their superclass's."

	(someNames includes: aName) ifTrue: [ ^ self ].
	someNames add: aName.
	(StliveDefinition classNamed: aName) ifNotNil: [ :class |
		((class isKindOf: Trait) ifTrue: [ class traitUsers ] ifFalse: [ class subclasses ]) do: [ :each |
			self add: each instanceSide name withHeirsTo: someNames ] ]
]

{ #category : 'applying' }
StliveImpact >> apply [

	self isEmpty ifTrue: [ ^ self ].
	classNames ifNotEmpty: [ tracking traces forgetRemovedClasses ].
	lookups do: [ :each | self followLookupOf: each value in: each key ].
	isTotal ifTrue: [ ^ tracking traces outdateAll ].
	classNames ifNotEmpty: [ self followClasses ].
	names add: 'anything'.
	tracking traces outdateDependentsOf: (names asArray collect: [ :each | tracking traces tokenNamed: each ])
]

{ #category : 'changes' }
StliveImpact >> beTotal [

	isTotal := true
]

{ #category : 'changes' }
StliveImpact >> classChanged: aName below: aSuperclassName [

	self codeChangedIn: aName.
	aSuperclassName ifNotNil: [ names add: 'subclasses ' , aSuperclassName ].
	classNames add: aName asSymbol
]

{ #category : 'changes' }
StliveImpact >> codeChangedIn: aClassName [

	names add: 'code ' , aClassName
]

{ #category : 'private' }
StliveImpact >> followClasses [

	| family |
	family := IdentitySet new.
	classNames do: [ :each | self add: each withHeirsTo: family ].
	names add: 'globals'.
	family do: [ :each | names add: 'class ' , each ].
	tracking code marks do: [ :mark | (mark names anySatisfy: [ :each | family includes: each ]) ifTrue: [ names add: mark key ] ].
	tracking state variables do: [ :variable |
		(variable heldClasses anySatisfy: [ :each | family includes: each name ]) ifTrue: [ self variableChanged: variable ] ]
]

{ #category : 'private' }
StliveImpact >> followLookupOf: aSelector in: aBehavior [

	| inherited |
	(aBehavior instanceSide isKindOf: Trait) ifTrue: [ ^ self ].
	inherited := (aBehavior superclass ifNotNil: [ :class | class lookupSelector: aSelector ]) ifNil: [ ^ names add: 'not understood' ].
	(tracking code markOf: inherited) ifNotNil: [ :mark | ^ names add: mark key ].
	(tracking code includesClass: aBehavior instanceSide) ifTrue: [ classNames add: aBehavior instanceSide name ] ifFalse: [ self beTotal ]
]

{ #category : 'applying' }
StliveImpact >> isEmpty [

	^ isTotal not and: [ names isEmpty ]
]

{ #category : 'changes' }
StliveImpact >> lookupOf: aSelector changedIn: aBehavior [
	"One version of the code has such a method, and the other inherits one or does not understand it."

	lookups add: aBehavior -> aSelector.
	"A package's list of extensions may have changed."
	(aBehavior compiledMethodAt: aSelector ifAbsent: [ ^ self ]) isExtension ifTrue: [ names add: 'globals' ]
]

{ #category : 'changes' }
StliveImpact >> methodChanged: aKey [
	"It has come, gone, or has another source."

	names add: aKey.
	self codeChangedIn: (StliveDefinition classNameIn: aKey)
]

{ #category : 'changes' }
StliveImpact >> pragmasChanged [

	names add: 'globals'
]

{ #category : 'initialization' }
StliveImpact >> setTracking: aTracking [

	tracking := aTracking.
	names := Set new.
	lookups := OrderedCollection new.
	classNames := IdentitySet new.
	isTotal := false
]

{ #category : 'changes' }
StliveImpact >> variableChanged: aVariable [

	names add: 'variable ' , aVariable key
]
