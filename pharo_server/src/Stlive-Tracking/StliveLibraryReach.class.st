"
I find the library's StliveClassVariables that one of the application's methods may set. Of a dependency's class that it names or inherits from, those are all. Of a class of the base, they are the ones that its messages can reach on the class side: most methods name such classes, and their caches change all the time.
"
Class {
	#name : 'StliveLibraryReach',
	#superclass : 'Object',
	#instVars : [
		'ancestors',
		'declared',
		'reached'
	],
	#category : 'Stlive-Tracking',
	#package : 'Stlive-Tracking'
}

{ #category : 'private' }
StliveLibraryReach >> declaredFor: aClass [
	"Without the slots that every class has."

	^ declared at: aClass ifAbsentPut: [
		  | found |
		  found := OrderedCollection new.
		  (aClass withAllSuperclasses asArray copyUpTo: Object) do: [ :class |
			  class classVarNames do: [ :each | found add: (StliveClassVariable new setOwner: class name: each isSlot: false) ].
			  class class instVarNames do: [ :each |
				  (#( #localMethodDict #composition ) includes: each) ifFalse: [ found add: (StliveClassVariable new setOwner: aClass name: each isSlot: true) ] ] ].
		  found asArray ]
]

{ #category : 'initialization' }
StliveLibraryReach >> initialize [

	super initialize.
	ancestors := IdentityDictionary new.
	declared := IdentityDictionary new.
	reached := IdentityDictionary new
]

{ #category : 'private' }
StliveLibraryReach >> isOfDependency: aClass [

	^ StliveOrigins current isDependencyPackage: aClass package name
]

{ #category : 'private' }
StliveLibraryReach >> isTrackedOtherwise: aClass [
	"The variables of these describe code, or stand for the application's own."

	^ (aClass includesBehavior: Behavior) or: [ (#( #Pragma #TestResource ) includes: aClass name) or: [ aClass name beginsWith: 'Stlive' ] ]
]

{ #category : 'private' }
StliveLibraryReach >> libraryAncestorOf: aClass [
	"The class itself, if it is the library's. nil if that has no variables that count."

	^ ancestors at: aClass ifAbsentPut: [
		  | found |
		  found := aClass withAllSuperclasses detect: [ :each | (StliveOrigins current isApplicationPackage: each package name) not ] ifNone: [ nil ].
		  (found isNil or: [ (self isTrackedOtherwise: found) or: [ (self declaredFor: found) isEmpty ] ]) ifFalse: [ found ] ]
]

{ #category : 'private' }
StliveLibraryReach >> of: aClass reachedBy: aSelector [
	"The initialize that #new sends is an instance's."

	^ (reached at: aClass ifAbsentPut: [ IdentityDictionary new ]) at: aSelector ifAbsentPut: [
		  | selectors pending found |
		  selectors := IdentitySet with: #initialize with: aSelector.
		  pending := OrderedCollection with: aSelector.
		  found := IdentitySet new.
		  [ pending isEmpty ] whileFalse: [
			  (aClass class lookupSelector: pending removeLast) ifNotNil: [ :method |
				  (method methodClass isClassSide and: [ method methodClass ~~ Object class ]) ifTrue: [
					  found addAll: ((self declaredFor: aClass) select: [ :each | each isUsedBy: method ]).
					  method messages do: [ :each | (selectors includes: each) ifFalse: [ pending add: (selectors add: each) ] ] ] ] ].
		  found asArray ]
]

{ #category : 'finding' }
StliveLibraryReach >> variablesOf: aClass namedBy: aMethod [

	| class |
	class := (self libraryAncestorOf: aClass) ifNil: [ ^ #(  ) ].
	(self isOfDependency: class) ifTrue: [ ^ self declaredFor: class ].
	^ aMethod messages asArray flatCollect: [ :each | self of: class reachedBy: each ]
]

{ #category : 'finding' }
StliveLibraryReach >> variablesOfOwnerOf: aMethod [

	| class used |
	class := (self libraryAncestorOf: aMethod methodClass instanceSide) ifNil: [ ^ #(  ) ].
	(self isOfDependency: class) ifTrue: [ ^ self declaredFor: class ].
	used := (self declaredFor: class) select: [ :each | each isUsedBy: aMethod ].
	^ aMethod methodClass isClassSide ifTrue: [ used , (self variablesOf: class namedBy: aMethod) ] ifFalse: [ used ]
]
