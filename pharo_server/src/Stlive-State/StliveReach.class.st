"
I am the application's code that some methods may run, as far as their literals tell.
A method is reached if its selector is sent and its class is in use. A class is in use if reached code names it or one of its subclasses, or if it belongs to the library. Code that asks for subclasses uses those too.
Where a selector is computed, any with that many arguments counts as sent. Where a class is found by a computed name, every class is in use.
"
Class {
	#name : 'StliveReach',
	#superclass : 'Object',
	#instVars : [
		'index',
		'methods',
		'selectors',
		'classes',
		'pending',
		'asksForPragmas',
		'waiting',
		'waitingInTraits',
		'asksForSubclasses',
		'computedArities',
		'usesAnyClass'
	],
	#category : 'Stlive-State',
	#package : 'Stlive-State'
}

{ #category : 'instance creation' }
StliveReach class >> from: someMethods in: someClasses index: anIndex [

	^ self new from: someMethods in: someClasses index: anIndex
]

{ #category : 'private' }
StliveReach >> add: aMethod [

	| facts |
	(methods includes: aMethod) ifTrue: [ ^ self ].
	methods add: aMethod.
	facts := index factsOf: aMethod.
	facts messages do: [ :each | self send: each ].
	facts symbols do: [ :each | self send: each; useClassNamed: each ].
	computedArities addAll: facts computedArities.
	facts computesClass ifTrue: [ usesAnyClass := true ].
	facts variables do: [ :each |
		((StliveExecution current classOf: each value) includesBehavior: Class) ifTrue: [ self use: each value ] ]
]

{ #category : 'private' }
StliveReach >> addComputed [

	(classes asArray select: [ :each | index isApplication: each ]) do: [ :class |
		(index methodsOf: class) , (index methodsOf: class class) do: [ :each |
			((methods includes: each) not and: [ self runs: each selector in: each methodClass ]) ifTrue: [ self add: each ] ] ]
]

{ #category : 'testing' }
StliveReach >> asksForPragmas [

	^ asksForPragmas ifNil: [
		  asksForPragmas := (classes anySatisfy: [ :each | each name beginsWith: 'Pragma' ]) or: [
			                    selectors anySatisfy: [ :each | each asLowercase includesSubstring: 'pragma' ] ] ]
]

{ #category : 'testing' }
StliveReach >> asksForSubclasses [

	^ asksForSubclasses | usesAnyClass
]

{ #category : 'accessing' }
StliveReach >> classes [

	^ classes
]

{ #category : 'private' }
StliveReach >> consider: aMethod [
	"Its selector is sent. If its class is not in use, it waits for that."

	| behavior |
	behavior := aMethod methodClass.
	(self runs: aMethod selector in: behavior) ifTrue: [ ^ self add: aMethod ].
	((behavior instanceSide isKindOf: Trait)
		 ifTrue: [ waitingInTraits ]
		 ifFalse: [ waiting at: behavior instanceSide ifAbsentPut: [ OrderedCollection new ] ]) addLast: aMethod
]

{ #category : 'initialization' }
StliveReach >> from: someMethods in: someClasses index: anIndex [

	| count |
	index := anIndex.
	methods := IdentitySet new.
	selectors := IdentitySet new.
	classes := IdentitySet new.
	pending := OrderedCollection new.
	waiting := IdentityDictionary new.
	waitingInTraits := OrderedCollection new.
	asksForSubclasses := usesAnyClass := false.
	computedArities := Set new.
	someClasses do: [ :each | self use: each ].
	someMethods do: [ :each | self use: each methodClass instanceSide; add: each ].
	[
	count := methods size + classes size.
	usesAnyClass ifTrue: [ StliveOrigins current applicationClassesDo: [ :each | self use: each ] ].
	computedArities ifNotEmpty: [ self addComputed ].
	asksForSubclasses ifTrue: [
		classes asArray do: [ :class | (index isApplication: class) ifTrue: [ class subclasses do: [ :each | self use: each ] ] ] ].
	pending addAll: waitingInTraits.
	waitingInTraits := OrderedCollection new.
	[ pending isEmpty ] whileFalse: [ self consider: pending removeLast ].
	count < (methods size + classes size) ] whileTrue
]

{ #category : 'accessing' }
StliveReach >> methods [

	^ methods
]

{ #category : 'testing' }
StliveReach >> readsDefinitions [

	^ selectors includesAny: #( #comment #instVarNames #allInstVarNames #slots #allSlots #slotNames #instSize #classVarNames #classVariables )
]

{ #category : 'testing' }
StliveReach >> runs: aSelector in: aBehavior [
	"Whether or not there is such a method now."

	| class |
	((selectors includes: aSelector) or: [ computedArities includes: aSelector numArgs ]) ifFalse: [ ^ false ].
	"Making an instance runs no class-side initialize."
	(aSelector == #initialize and: [ aBehavior isClassSide ]) ifTrue: [ ^ false ].
	class := aBehavior instanceSide.
	(class isKindOf: Trait) ifTrue: [ ^ class traitUsers anySatisfy: [ :each | self runs: aSelector in: each ] ].
	^ (self uses: class) or: [ (index isApplication: class) not ]
]

{ #category : 'private' }
StliveReach >> send: aSelector [

	(selectors includes: aSelector) ifTrue: [ ^ self ].
	selectors add: aSelector.
	pending addAll: (index implementorsOf: aSelector).
	(index asksForSubclasses: aSelector) ifTrue: [ asksForSubclasses := true ].
	"The library sends these on."
	(#( #new #new: #current #default #uniqueInstance ) identityIncludes: aSelector) ifTrue: [ self send: #initialize ].
	(#( #printString #asString #displayString #print: ) identityIncludes: aSelector) ifTrue: [ self send: #printOn: ].
	aSelector == #copy ifTrue: [ self send: #postCopy ]
]

{ #category : 'private' }
StliveReach >> use: aClass [

	(aClass isNil or: [ classes includes: aClass ]) ifTrue: [ ^ self ].
	classes add: aClass.
	waiting at: aClass ifPresent: [ :found | pending addAll: found ].
	self use: aClass superclass
]

{ #category : 'private' }
StliveReach >> useClassNamed: aSymbol [

	(aSymbol notEmpty and: [ aSymbol first isUppercase ]) ifTrue: [ self use: (StliveDefinition classNamed: aSymbol) ]
]

{ #category : 'testing' }
StliveReach >> uses: aClass [

	^ classes includes: aClass
]
