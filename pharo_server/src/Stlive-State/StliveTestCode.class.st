"
I tell whether the code of tests may set a class-side value or a global, or did before it was edited. A cache that the application fills by itself is not set by the tests that use it.
"
Class {
	#name : 'StliveTestCode',
	#superclass : 'Object',
	#instVars : [
		'flow',
		'earlierTexts'
	],
	#category : 'Stlive-State',
	#package : 'Stlive-State'
}

{ #category : 'instance creation' }
StliveTestCode class >> flow: aStateFlow earlierTexts: someTexts [

	^ self new setFlow: aStateFlow earlierTexts: someTexts
]

{ #category : 'accessing' }
StliveTestCode class >> testClassesOf: aClassOrTrait [
	"Itself, or those that use it."

	(aClassOrTrait isKindOf: Trait) ifTrue: [ ^ aClassOrTrait traitUsers asArray flatCollect: [ :each | self testClassesOf: each instanceSide ] ].
	^ (aClassOrTrait includesBehavior: TestCase) ifTrue: [ { aClassOrTrait } ] ifFalse: [ #(  ) ]
]

{ #category : 'private' }
StliveTestCode >> callsMakerOf: aVariable [
	"The methods of the objects in the value serve other objects too. #changesInPlace: judges those."

	| makers |
	makers := (flow allMakersOf: aVariable) reject: [ :each |
		          (self is: each lazyFor: aVariable) or: [
			          ((flow classesHeldBy: aVariable) includes: each methodClass) and: [ ((flow usersOf: aVariable) identityIncludes: each) not ] ] ].
	^ makers anySatisfy: [ :maker |
		  (self naming: maker methodClass instanceSide name) anySatisfy: [ :each | each includesSubstring: maker selector keywords first ] ]
]

{ #category : 'private' }
StliveTestCode >> changesInPlace: aVariable [

	| accessors setters |
	accessors := (flow usersOf: aVariable) collect: [ :each | each selector keywords first ].
	setters := (flow settersOf: aVariable) asArray collect: [ :each | each keywords first ].
	((flow classesHeldBy: aVariable) includes: Collection) ifTrue: [ setters := setters , self fillers ].
	^ (self naming: aVariable owner name) anySatisfy: [ :each | (self does: each includeAny: accessors) and: [ self does: each includeAny: setters ] ]
]

{ #category : 'private' }
StliveTestCode >> does: aText includeAny: someWords [

	^ someWords anySatisfy: [ :each | aText includesSubstring: each ]
]

{ #category : 'private' }
StliveTestCode >> fillers [

	^ #( 'ut:' 'add' 'remove' )
]

{ #category : 'private' }
StliveTestCode >> is: aMethod lazyFor: aVariable [
	"Its sender chooses nothing. That holds for a counter too."

	| facts |
	facts := flow index factsOf: aMethod.
	^ aMethod numArgs = 0 and: [ (facts readsBeforeAssigning: aVariable name) or: [ facts messages anySatisfy: [ :each | each endsWith: 'ifAbsentPut:' ] ] ]
]

{ #category : 'testing' }
StliveTestCode >> maySet: aKey [
	"A resource sets itself up, so StliveStateCheck covers it."

	| name variable |
	name := aKey copyAfter: Character space.
	(aKey beginsWith: 'Smalltalk ') ifTrue: [ ((self naming: name) anySatisfy: [ :each | self does: each includeAny: (self fillers copyWith: name , ' :=') ]) ifTrue: [ ^ true ] ].
	variable := flow variableAt: aKey ifAbsent: [ ^ false ].
	(variable owner inheritsFrom: TestResource) ifTrue: [ ^ false ].
	((self naming: name) anySatisfy: [ :each | self does: each includeAny: { name , ' :='. name , ' put:' } ]) ifTrue: [ ^ true ].
	^ (self callsMakerOf: variable) or: [ self changesInPlace: variable ]
]

{ #category : 'private' }
StliveTestCode >> naming: aName [
	"The texts of the tests' methods that have it, or had."

	| methods |
	methods := (flow index mentioning: aName asSymbol) asArray select: [ :each | (self class testClassesOf: each methodClass instanceSide) notEmpty ].
	^ (methods collect: [ :each | (flow index factsOf: each) source ]) , (earlierTexts select: [ :each | each includesSubstring: aName ])
]

{ #category : 'testing' }
StliveTestCode >> of: aClass mayUseAny: someKeys [

	| methods reach |
	methods := (aClass withAllSuperclasses asArray copyUpTo: TestCase) flatCollect: [ :each | flow index methodsOf: each ].
	reach := StliveReach from: methods in: { aClass } index: flow index.
	^ someKeys anySatisfy: [ :key |
		  | users |
		  users := (key beginsWith: 'Smalltalk ')
			           ifTrue: [ flow index mentioning: (key copyAfter: Character space) asSymbol ]
			           ifFalse: [ flow usersOf: (flow variableAt: key ifAbsent: [ ^ true ]) ].
		  users anySatisfy: [ :each | reach methods includes: each ] ]
]

{ #category : 'initialization' }
StliveTestCode >> setFlow: aStateFlow earlierTexts: someTexts [

	flow := aStateFlow.
	earlierTexts := someTexts
]
