"
I find the class-side state that was made by code which has changed since, and so may not be what a fresh load would have.
A value is made by the methods that assign its variable, by those that add to it, by the initializers that reach one of these, and by all that they may run. What a class-side initialize does elsewhere counts as state too, under the name initialize, and what an earlier version of it did under the name leftovers.
"
Class {
	#name : 'StliveStateCheck',
	#superclass : 'Object',
	#instVars : [
		'state',
		'index',
		'initializers',
		'changesByCount'
	],
	#category : 'Stlive-State',
	#package : 'Stlive-State'
}

{ #category : 'instance creation' }
StliveStateCheck class >> on: aClassState [

	^ self new setState: aClassState
]

{ #category : 'private' }
StliveStateCheck >> actsOnOthers: aStatement in: aClassOrNil [

	| own |
	((aStatement includesSubstring: ':=') or: [ (aStatement includes: $:) not and: [ (aStatement includesSubstring: 'egister') not ] ]) ifTrue: [ ^ false ].
	own := aClassOrNil ifNil: [ #(  ) ] ifNotNil: [ (StliveClassVariable allOf: aClassOrNil) collect: [ :each | each name ] ].
	^ own noneSatisfy: [ :each | aStatement beginsWith: each ]
]

{ #category : 'private' }
StliveStateCheck >> change: aKey affects: aReach [

	| definition |
	definition := StliveDefinition keyed: aKey.
	definition owner ifNil: [ ^ aReach asksForSubclasses ].
	definition isClassDefinition ifTrue: [ ^ aReach uses: definition owner ].
	(aReach asksForPragmas and: [ definition method notNil and: [ definition method pragmas notEmpty ] ]) ifTrue: [ ^ true ].
	^ (aReach methods includes: definition method) or: [ aReach runs: definition selector in: definition behavior ]
]

{ #category : 'private' }
StliveStateCheck >> changes: someChanges behind: aVariable [

	| makers reach ways |
	makers := (self makersOf: aVariable) , (self laterMakersOf: aVariable).
	reach := StliveReach from: makers , (self initializersReaching: makers) in: aVariable owner index: self index.
	^ someChanges keys select: [ :key |
		  (self change: key affects: reach) or: [
			  (someChanges at: key) anySatisfy: [ :code |
				  (code includesSubstring: aVariable name , ':=') or: [
					  (reach asksForPragmas and: [ code includes: $< ]) or: [
						  (StliveDefinition keyed: key) isClassSide and: [
							  self did: key stopSending: (ways ifNil: [ ways := self selectorsLeadingTo: makers in: aVariable owner ]) in: code ] ] ] ] ] ]
]

{ #category : 'private' }
StliveStateCheck >> changesBehindInitializerOf: aClass [

	| changes reach |
	((aClass class includesLocalSelector: #initialize) and: [ (aClass isKindOf: Trait) not ]) ifFalse: [ ^ #(  ) ].
	"One that has failed is a problem of its own."
	(StliveLedger current failedInitializers includesKey: aClass name , ' class>>#initialize') ifTrue: [ ^ #(  ) ].
	(state undoneInitializers at: aClass name asString ifAbsent: [ nil ]) ifNotNil: [ :cause | ^ { cause } ].
	changes := self changesSince: aClass name , ' initialize'.
	changes ifEmpty: [ ^ #(  ) ].
	reach := (self initializers detect: [ :each | each key methodClass == aClass class ] ifNone: [ ^ #(  ) ]) value.
	^ changes keys select: [ :each | self change: each affects: reach ]
]

{ #category : 'private' }
StliveStateCheck >> changesSince: aStateKey [
	"The values from one load share their count."

	| made |
	made := state madeAt: aStateKey.
	^ (changesByCount ifNil: [ changesByCount := Dictionary new ]) at: made ifAbsentPut: [ state changesAfter: made ]
]

{ #category : 'private' }
StliveStateCheck >> did: aKey stopSending: someSelectors in: earlierCode [
	"An initializer that no longer calls a helper leaves behind what the helper made."

	| definition sent |
	definition := StliveDefinition keyed: aKey.
	sent := definition method ifNil: [ #(  ) ] ifNotNil: [ :method | method messages ].
	^ someSelectors anySatisfy: [ :selector |
		  selector ~~ definition selector and: [ (sent includes: selector) not and: [ earlierCode includesSubstring: selector keywords first ] ] ]
]

{ #category : 'accessing' }
StliveStateCheck >> feedersOf: aClass [
	"The other classes whose initializers put something into the state of aClass."

	| found |
	found := (StliveClassVariable allOf: aClass) flatCollect: [ :each | each value == nil ifTrue: [ #(  ) ] ifFalse: [ self initializersReaching: (self makersOf: each) ] ].
	^ (found collect: [ :each | each methodClass instanceSide ]) asSet asArray copyWithout: aClass
]

{ #category : 'private' }
StliveStateCheck >> hasLeftovers: aKey after: earlierCodes [
	"Whether an initializer has lost a statement that did more than set a variable. Nothing takes that back."

	| now |
	now := (state codeIn: (StliveDefinition keyed: aKey) text) ifNil: [ '' ].
	^ earlierCodes anySatisfy: [ :code |
		  ((code withoutPrefix: 'initialize') substrings: '.') anySatisfy: [ :statement |
			  (now includesSubstring: statement) not and: [ (self actsOnOthers: statement in: (StliveDefinition keyed: aKey) owner) ] ] ]
]

{ #category : 'private' }
StliveStateCheck >> index [

	^ index ifNil: [ index := state currentIndex ]
]

{ #category : 'private' }
StliveStateCheck >> initializers [
	"Each class-side initialize, with its reach."

	^ initializers ifNil: [
		  initializers := ((self index implementorsOf: #initialize) asArray select: [ :each | each methodClass isClassSide ])
			                  collect: [ :each | each -> (StliveReach from: { each } in: each methodClass instanceSide index: self index) ] ]
]

{ #category : 'private' }
StliveStateCheck >> initializersReaching: someMethods [

	^ (self initializers select: [ :each | someMethods anySatisfy: [ :method | each value methods includes: method ] ]) collect: [ :each | each key ]
]

{ #category : 'private' }
StliveStateCheck >> is: aMethod near: aClass [

	| sender |
	sender := aMethod methodClass instanceSide.
	^ (sender includesBehavior: aClass) or: [
		  (aClass includesBehavior: sender) or: [
			  (sender includesBehavior: TestCase) not and: [ (self index factsOf: aMethod) variables anySatisfy: [ :each | each value == aClass ] ] ] ]
]

{ #category : 'private' }
StliveStateCheck >> isFilling: aMethod [

	^ (self index factsOf: aMethod) messages anySatisfy: [ :each |
		  (each endsWith: 'ut:') or: [ #( 'add' 'remove' 'register' 'unregister' ) anySatisfy: [ :start | each beginsWith: start ] ] ]
]

{ #category : 'private' }
StliveStateCheck >> laterMakersOf: aVariable [
	"An object goes on being made after it is stored: its methods fill its slots when they are first needed."

	| classes facts setters |
	classes := aVariable classesHeld select: [ :each | self index isApplication: each ].
	facts := (classes asArray flatCollect: [ :each | self index methodsOf: each ]) collect: [ :each | self index factsOf: each ].
	setters := IdentitySet new.
	facts do: [ :each | (each source includesSubstring: ':=') ifTrue: [ setters add: each method selector ] ].
	^ facts
		  select: [ :each |
			  (each messages includes: #at:ifAbsentPut:) or: [
				  (each method selector == #setUp and: [ each method methodClass inheritsFrom: TestResource ]) or: [
					  ((setters includes: each method selector) or: [ setters includesAny: each messages ]) and: [ each source includesSubstring: 'Nil' ] ] ] ]
		  thenCollect: [ :each | each method ]
]

{ #category : 'private' }
StliveStateCheck >> makersOf: aVariable [
	"Those who call a setter make the value too, and so do those who fill a collection, directly or through an accessor."

	| users makers count |
	users := aVariable usersIn: self index.
	makers := IdentitySet withAll: (users select: [ :each | (self index factsOf: each) writes: aVariable ]).
	aVariable isImmutable ifFalse: [ makers addAll: (users , (self sendersOf: users in: aVariable owner) select: [ :each | self isFilling: each ]) ].
	[
	count := makers size.
	makers addAll: (self sendersOf: (makers asArray select: [ :each | each numArgs > 0 ]) in: aVariable owner).
	count < makers size ] whileTrue.
	^ makers asArray
]

{ #category : 'private' }
StliveStateCheck >> selectorsLeadingTo: someMethods in: aClass [

	| methods new |
	methods := IdentitySet withAll: someMethods.
	new := someMethods.
	[ new isEmpty ] whileFalse: [
		new := (self sendersOf: new in: aClass) select: [ :each | each methodClass isClassSide and: [ (methods includes: each) not ] ].
		methods addAll: new ].
	^ (methods asArray collect: [ :each | each selector ]) copyWithout: #initialize
]

{ #category : 'private' }
StliveStateCheck >> sendersOf: someMethods in: aClass [
	"Those of the class's family, and those that name it. Tests are left out: they set up what they need each time."

	| found |
	found := IdentitySet new.
	(someMethods collect: [ :each | each selector ] as: IdentitySet) do: [ :selector |
		(self index mentioning: selector) do: [ :method |
			((self is: method near: aClass) and: [ (self index factsOf: method) messages includes: selector ]) ifTrue: [ found add: method ] ] ].
	^ found asArray
]

{ #category : 'initialization' }
StliveStateCheck >> setState: aClassState [

	state := aClassState
]

{ #category : 'accessing' }
StliveStateCheck >> suspects [
	"In the order of Suspect in messages/class_state.py."

	| found variables |
	found := OrderedCollection new.
	variables := state filledVariables.
	state lookAt: variables.
	variables do: [ :variable |
		(self changesSince: variable key) ifNotEmpty: [ :changes |
			(self changes: changes behind: variable) ifNotEmpty: [ :causes | found add: { variable owner name asString. variable name asString. causes sorted } ] ] ].
	StliveOrigins current applicationClassesDo: [ :class |
		(self changesBehindInitializerOf: class) ifNotEmpty: [ :causes | found add: { class name asString. 'initialize'. causes sorted } ] ].
	state changedInitializerKeys ifNotEmpty: [ :keys |
		| changes |
		changes := self changesSince: 'the first load'.
		keys do: [ :key |
			(self hasLeftovers: key after: (changes at: key ifAbsent: [ #(  ) ])) ifTrue: [
				found add: { StliveDefinition classNameIn: key. 'leftovers'. { key } } ] ] ].
	^ found asArray
]
