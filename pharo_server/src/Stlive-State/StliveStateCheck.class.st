"
I find the class-side state that was made by code which has changed since, and so may not be what a fresh load would have.
A value is made by the methods that assign its variable, by those that add to it, by the initializers that reach one of these, and by all that they may run. What a class-side initialize does elsewhere counts as state too, under the name initialize.
"
Class {
	#name : 'StliveStateCheck',
	#superclass : 'Object',
	#instVars : [
		'state',
		'index',
		'initializers'
	],
	#category : 'Stlive-State',
	#package : 'Stlive-State'
}

{ #category : 'instance creation' }
StliveStateCheck class >> on: aClassState [

	^ self new setState: aClassState
]

{ #category : 'private' }
StliveStateCheck >> change: aKey affects: aReach [

	| definition |
	definition := StliveDefinition keyed: aKey.
	definition owner ifNil: [ ^ aReach asksForSubclasses ].
	definition isClassDefinition ifTrue: [ ^ aReach uses: definition owner ].
	^ (aReach methods includes: definition method) or: [ aReach runs: definition selector in: definition behavior ]
]

{ #category : 'private' }
StliveStateCheck >> changes: someKeys behind: aVariable [

	| makers reach ways |
	makers := self makersOf: aVariable.
	reach := StliveReach from: makers , (self initializersReaching: makers) in: aVariable owner index: self index.
	ways := self selectorsLeadingTo: makers in: aVariable owner.
	^ someKeys select: [ :each |
		  (self change: each affects: reach) or: [ (self did: each make: aVariable) or: [ self did: each stopSending: ways ] ] ]
]

{ #category : 'private' }
StliveStateCheck >> did: aKey make: aVariable [
	"Whether an earlier version of the method assigned a variable of that name."

	^ (state earlierTextsAt: aKey) anySatisfy: [ :text |
		  (text includesSubstring: aVariable name , ':=') or: [ text includesSubstring: aVariable name , ' :=' ] ]
]

{ #category : 'private' }
StliveStateCheck >> did: aKey stopSending: someSelectors [
	"An initializer that no longer calls a helper leaves behind what the helper made."

	| definition sent |
	definition := StliveDefinition keyed: aKey.
	(definition isMethodDefinition and: [ definition isClassSide ]) ifFalse: [ ^ false ].
	sent := definition method ifNil: [ #(  ) ] ifNotNil: [ :method | method messages ].
	^ someSelectors anySatisfy: [ :selector |
		  selector ~~ definition selector and: [
			  (sent includes: selector) not and: [
				  (state earlierTextsAt: aKey) anySatisfy: [ :text | text includesSubstring: ' ' , selector keywords first ] ] ] ]
]

{ #category : 'accessing' }
StliveStateCheck >> feedersOf: aClass [
	"The other classes whose initializers put something into the state of aClass."

	| found |
	found := (StliveClassVariable allOf: aClass) flatCollect: [ :each | each value == nil ifTrue: [ #(  ) ] ifFalse: [ self initializersReaching: (self makersOf: each) ] ].
	^ (found collect: [ :each | each methodClass instanceSide ]) asSet asArray copyWithout: aClass
]

{ #category : 'private' }
StliveStateCheck >> index [

	^ index ifNil: [
		  index := IdentityDictionary new.
		  StliveOrigins current applicationMethodsDo: [ :each | (index at: each selector ifAbsentPut: [ OrderedCollection new ]) add: each ].
		  index ]
]

{ #category : 'private' }
StliveStateCheck >> initializers [
	"Each class-side initialize, with its reach."

	^ initializers ifNil: [
		  initializers := ((self index at: #initialize ifAbsent: [ #(  ) ]) asArray select: [ :each | each methodClass isClassSide ])
			                  collect: [ :each | each -> (StliveReach from: { each } in: each methodClass instanceSide index: self index) ] ]
]

{ #category : 'private' }
StliveStateCheck >> initializersReaching: someMethods [

	^ (self initializers select: [ :each | someMethods anySatisfy: [ :method | each value methods includes: method ] ]) collect: [ :each | each key ]
]

{ #category : 'private' }
StliveStateCheck >> isFilling: aMethod [

	^ aMethod messages anySatisfy: [ :each |
		  (each endsWith: 'ut:') or: [ #( 'add' 'remove' 'register' 'unregister' ) anySatisfy: [ :start | each beginsWith: start ] ] ]
]

{ #category : 'private' }
StliveStateCheck >> makersOf: aVariable [
	"A collection is also made by the methods that fill it, directly or through an accessor."

	| users makers |
	users := self usersOf: aVariable.
	makers := users select: [ :each | aVariable isWrittenBy: each ].
	aVariable isImmutable ifTrue: [ ^ makers ].
	^ makers , ((users , (self sendersOf: users in: aVariable owner)) select: [ :each | self isFilling: each ])
]

{ #category : 'private' }
StliveStateCheck >> methodsWhere: aBlock [

	^ Array streamContents: [ :found | self index do: [ :methods | methods do: [ :each | (aBlock value: each) ifTrue: [ found nextPut: each ] ] ] ]
]

{ #category : 'private' }
StliveStateCheck >> selectorsLeadingTo: someMethods in: aClass [

	| methods count |
	methods := someMethods asSet.
	[
	count := methods size.
	methods addAll: ((self sendersOf: methods asArray in: aClass) select: [ :each | each methodClass isClassSide ]).
	count < methods size ] whileTrue.
	^ methods asArray collect: [ :each | each selector ]
]

{ #category : 'private' }
StliveStateCheck >> sendersOf: someMethods in: aClass [
	"Only the class's own: a test that fills a registry does so again each time that it runs."

	| selectors |
	selectors := someMethods collect: [ :each | each selector ].
	^ (aClass withAllSuperclasses asArray flatCollect: [ :each |
		   (StliveOrigins current isApplicationPackage: each package name)
			   ifTrue: [ each methods asArray , each class methods asArray ]
			   ifFalse: [ #(  ) ] ]) select: [ :each | each messages includesAny: selectors ]
]

{ #category : 'initialization' }
StliveStateCheck >> setState: aClassState [

	state := aClassState
]

{ #category : 'accessing' }
StliveStateCheck >> suspects [
	"In the order of Suspect in messages/class_state.py."

	| found |
	found := OrderedCollection new.
	state filledVariables do: [ :variable |
		(state changesSince: variable key) ifNotEmpty: [ :keys |
			(self changes: keys behind: variable) ifNotEmpty: [ :causes | found add: { variable owner name asString. variable name asString. causes sorted } ] ] ].
	StliveOrigins current applicationClassesDo: [ :class |
		(self changesBehindInitializerOf: class) ifNotEmpty: [ :causes | found add: { class name asString. 'initialize'. causes sorted } ] ].
	^ found asArray
]

{ #category : 'private' }
StliveStateCheck >> changesBehindInitializerOf: aClass [

	| keys reach |
	((aClass class includesLocalSelector: #initialize) and: [ (aClass isKindOf: Trait) not ]) ifFalse: [ ^ #(  ) ].
	(state undoneInitializers at: aClass name asString ifAbsent: [ nil ]) ifNotNil: [ :cause | ^ { cause } ].
	keys := (state changesSince: aClass name , ' initialize') copyWithout: aClass name , ' class>>#initialize'.
	keys ifEmpty: [ ^ keys ].
	reach := (self initializers detect: [ :each | each key methodClass == aClass class ] ifNone: [ ^ #(  ) ]) value.
	^ keys select: [ :each | self change: each affects: reach ]
]

{ #category : 'private' }
StliveStateCheck >> usersOf: aVariable [

	^ self methodsWhere: [ :each | aVariable isUsedBy: each ]
]
