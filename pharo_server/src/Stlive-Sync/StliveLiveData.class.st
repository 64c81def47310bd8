"
I find the values that a class holds, so that no change from a file drops them unasked. A side is 'instance', 'class' or 'shared' (class variables).
"
Class {
	#name : 'StliveLiveData',
	#superclass : 'Object',
	#instVars : [
		'class'
	],
	#category : 'Stlive-Sync',
	#package : 'Stlive-Sync'
}

{ #category : 'instance creation' }
StliveLiveData class >> of: aClass [

	^ self new setClass: aClass
]

{ #category : 'private' }
StliveLiveData >> afterCollecting: aBlock [
	"Garbage is not data, but a collection is slow: it is made only when there seems to be some."

	aBlock value ifEmpty: [ ^ #(  ) ].
	StliveLedger current collectGarbage.
	^ aBlock value asArray
]

{ #category : 'accessing' }
StliveLiveData >> classes [

	^ class isTrait
		  ifTrue: [ class traitUsers asArray flatCollect: [ :each | (self class of: each) classes ] ]
		  ifFalse: [ class withAllSubclasses asArray ]
]

{ #category : 'querying' }
StliveLiveData >> filled: someNames on: aSide [

	^ self filled: someNames on: aSide in: self classes
]

{ #category : 'querying' }
StliveLiveData >> filled: someNames on: aSide in: someClasses [

	^ self afterCollecting: [
		  someNames select: [ :name |
			  (self liveHoldersOn: aSide in: someClasses) anySatisfy: [ :each | (self read: name on: aSide of: each) ~~ nil ] ] ]
]

{ #category : 'private' }
StliveLiveData >> heirs [
	"The classes and traits that get its slots."

	^ (class isTrait ifTrue: [ class traitUsers ] ifFalse: [ class subclasses ]) asArray flatCollect: [ :each | (self class of: each) heirs copyWith: each ]
]

{ #category : 'querying' }
StliveLiveData >> holdersOn: aSide [

	^ self holdersOn: aSide in: self classes
]

{ #category : 'querying' }
StliveLiveData >> holdersOn: aSide in: someClasses [

	aSide = 'shared' ifTrue: [ ^ { class } ].
	^ aSide = 'class' ifTrue: [ someClasses ] ifFalse: [ someClasses flatCollect: [ :each | each allInstances asArray ] ]
]

{ #category : 'private' }
StliveLiveData >> inheritedClassSlots [
	"Those that the project declares. What the library keeps in a class, such as SUnit's history, is not the user's data."

	^ (((StliveShape of: class) parents select: [ :each | (StliveLedger current at: each name asString) notNil ]) flatCollect: [ :each |
		   ((StliveShape of: each) namesOn: 'class') , (self class of: each) inheritedClassSlots ]) asSet asArray select: [ :each |
		  class class allInstVarNames includes: each asSymbol ]
]

{ #category : 'accessing' }
StliveLiveData >> inheritedSlotsMissingFrom: aShape on: aSide [
	"Those that come from a superclass or trait which aShape no longer names."

	| slotsOf before after |
	slotsOf := [ :each |
	           ((aSide = 'class' ifTrue: [ each class ] ifFalse: [ each ]) allInstVarNames collect: [ :name | name asString ]) asArray ].
	before := StliveShape of: class.
	(before superclassName = aShape superclassName and: [ before traits = aShape traits ]) ifTrue: [ ^ #(  ) ].
	after := (aShape traitNames collect: [ :each | StliveDefinition classNamed: each ]) asArray
	         , { aShape newSuperclass. aSide = 'class' ifTrue: [ Object ] }.
	after := ((after copyWithout: nil) flatCollect: slotsOf) , (aShape namesOn: aSide) , (before namesOn: aSide).
	(class isKindOf: Trait) & (aSide = 'class') ifTrue: [ after := after , (Trait allInstVarNames collect: [ :each | each asString ]) asArray ].
	^ (slotsOf value: class) reject: [ :each | after includes: each ]
]

{ #category : 'private' }
StliveLiveData >> liveHoldersOn: aSide in: someClasses [
	"Without the copies that show an object's past: those can be made again."

	| holders |
	holders := self holdersOn: aSide in: someClasses.
	(aSide = 'instance' and: [ holders notEmpty ]) ifTrue: [ StliveServer current servicesDo: [ :each | holders := each withoutOwnCopies: holders ] ].
	^ holders
]

{ #category : 'private' }
StliveLiveData >> ownSlotsMissingFrom: aShape on: aSide [

	^ ((StliveShape of: class) namesOn: aSide) reject: [ :each | (aShape namesOn: aSide) includes: each ]
]

{ #category : 'accessing' }
StliveLiveData >> read: aName on: aSide of: aHolder [

	^ aSide = 'shared'
		  ifTrue: [ aHolder classVarNamed: aName asSymbol ]
		  ifFalse: [ StliveExecution current slotNamed: aName asSymbol of: aHolder ]
]

{ #category : 'accessing' }
StliveLiveData >> reasonsToKeep [

	| shape filled |
	shape := StliveShape of: class.
	filled := (self filled: (shape namesOn: 'class') , self inheritedClassSlots on: 'class') , (self filled: (shape namesOn: 'shared') on: 'shared').
	^ (self afterCollecting: [
		   | count |
		   "SUnit makes a test's instance, and only a kept session holds on to it."
		   count := (self liveHoldersOn: 'instance' in: (self classes reject: [ :each | each includesBehavior: TestCase ])) size.
		   count = 0 ifTrue: [ #(  ) ] ifFalse: [ { count printString , (count = 1 ifTrue: [ ' instance' ] ifFalse: [ ' instances' ]) } ] ])
	  , (filled collect: [ :each | 'a value in ' , each ])
]

{ #category : 'querying' }
StliveLiveData >> reasonsToKeepElementsFrom: aShape [
	"Any other type may drop them: a weak object lets go of them, and bytes cannot hold them."

	| compiler |
	compiler := StliveCompiler current.
	(class isTrait not and: [ class isVariable ]) ifFalse: [ ^ #(  ) ].
	(compiler layoutNamed: aShape layoutName) == (compiler layoutNamed: (compiler layoutNameOf: class)) ifTrue: [ ^ #(  ) ].
	(aShape layoutName = 'normal' and: [ aShape newSuperclass notNil and: [ aShape newSuperclass isVariable ] ]) ifTrue: [ ^ #(  ) ].
	^ self afterCollecting: [
		  ((self liveHoldersOn: 'instance' in: self classes) anySatisfy: [ :each | each basicSize > 0 ]) ifTrue: [ #( 'indexed values' ) ] ifFalse: [ #(  ) ] ]
]

{ #category : 'querying' }
StliveLiveData >> reasonsToKeepInheritedSlotsMissingFrom: aShape [

	^ #( 'instance' 'class' ) flatCollect: [ :side |
		  (self filled: (self inheritedSlotsMissingFrom: aShape on: side) on: side) collect: [ :each | 'a value in ' , each ] ]
]

{ #category : 'querying' }
StliveLiveData >> reasonsToKeepSlotsMissingFrom: aShape [

	^ #( 'instance' 'class' 'shared' ) flatCollect: [ :side |
		  (self filled: (self ownSlotsMissingFrom: aShape on: side) on: side) collect: [ :each | 'a value in ' , each ] ]
]

{ #category : 'initialization' }
StliveLiveData >> setClass: aClass [

	class := aClass
]
