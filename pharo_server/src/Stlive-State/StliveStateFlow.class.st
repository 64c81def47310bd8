"
I read from the application's code what makes each class-side value, and which other values go into it. I last for one check.
A value is made by the methods that assign its variable, by those that get hold of it and change it, by the initializers that reach one of these, and by all that they may run. Its inputs are the variables that such code reads.
"
Class {
	#name : 'StliveStateFlow',
	#superclass : 'Object',
	#instVars : [
		'state',
		'variables',
		'index',
		'initializers',
		'remembered'
	],
	#category : 'Stlive-State',
	#package : 'Stlive-State'
}

{ #category : 'instance creation' }
StliveStateFlow class >> on: aClassState [

	^ self new setState: aClassState
]

{ #category : 'accessing' }
StliveStateFlow >> allMakersOf: aVariable [

	^ self remember: #makers of: aVariable by: [
		  (self makersOf: aVariable) , (self laterMakersOf: aVariable) , (self changersOf: aVariable by: (self settersOf: aVariable)) ]
]

{ #category : 'private' }
StliveStateFlow >> applicationClassesHeldBy: aVariable [

	^ (self classesHeldBy: aVariable) asArray select: [ :each | self index isApplication: each ]
]

{ #category : 'private' }
StliveStateFlow >> changersOf: aVariable by: someSetters [
	"Those that get hold of the value and may change it, and those that give them their arguments."

	| holders found isCollection count |
	aVariable isImmutable ifTrue: [ ^ #(  ) ].
	isCollection := (self classesHeldBy: aVariable) includes: Collection.
	(isCollection or: [ someSetters notEmpty ]) ifFalse: [ ^ #(  ) ].
	holders := (StliveHolders of: aVariable slots: ((self applicationClassesHeldBy: aVariable) flatCollect: [ :each | each instVarNames ]) index: self index)
		           methodsSending: someSetters asArray , (isCollection ifTrue: [ #( #add: #addAll: #at:put: #at:ifAbsentPut: #remove: #removeKey: ) ] ifFalse: [ #(  ) ]).
	found := IdentitySet withAll: (holders select: [ :each |
			          (someSetters includesAny: (self index factsOf: each) messages) or: [ isCollection and: [ self isFilling: each ] ] ]).
	[
	| selectors |
	count := found size.
	selectors := (found asArray select: [ :each | each numArgs > 0 ]) collect: [ :each | each selector ] as: IdentitySet.
	found addAll: (holders select: [ :each | selectors includesAny: (self index factsOf: each) messages ]).
	count < found size ] whileTrue.
	^ found asArray
]

{ #category : 'private' }
StliveStateFlow >> classesHeldBy: aVariable [

	^ self remember: #classes of: aVariable by: [ aVariable classesHeld ]
]

{ #category : 'accessing' }
StliveStateFlow >> feedersOf: aClass [
	"The other classes whose initializers put something into the state of aClass."

	| found |
	found := (StliveClassVariable allOf: aClass) flatCollect: [ :each | each value == nil ifTrue: [ #(  ) ] ifFalse: [ self initializersReaching: (self makersOf: each) ] ].
	^ (found collect: [ :each | each methodClass instanceSide ]) asSet asArray copyWithout: aClass
]

{ #category : 'testing' }
StliveStateFlow >> feedsItself: aVariable [
	"Whether no caller can choose its value: it cannot be changed in place, and after the initializers only methods without arguments assign it, which read it first."

	| writers |
	(((self classesHeldBy: aVariable) includes: Collection) or: [ (self settersOf: aVariable) notEmpty ]) ifTrue: [ ^ false ].
	writers := ((self usersOf: aVariable) select: [ :each | (self index factsOf: each) writes: aVariable ]) difference: self initializerMethods.
	^ writers notEmpty and: [ writers allSatisfy: [ :each | each numArgs = 0 and: [ (self index factsOf: each) readsBeforeAssigning: aVariable name ] ] ]
]

{ #category : 'private' }
StliveStateFlow >> index [

	^ index ifNil: [ index := state currentIndex ]
]

{ #category : 'accessing' }
StliveStateFlow >> initializerMethods [

	^ (self index implementorsOf: #initialize) asArray select: [ :each | each methodClass isClassSide ]
]

{ #category : 'private' }
StliveStateFlow >> initializers [
	"Each class-side initialize, with its reach."

	^ initializers ifNil: [
		  initializers := self initializerMethods collect: [ :each | each -> (StliveReach from: { each } in: #(  ) index: self index) ] ]
]

{ #category : 'accessing' }
StliveStateFlow >> initializersReaching: someMethods [

	^ (self initializers select: [ :each | someMethods anySatisfy: [ :method | each value methods includes: method ] ]) collect: [ :each | each key ]
]

{ #category : 'accessing' }
StliveStateFlow >> inputsOf: aVariable [

	^ self remember: #inputs of: aVariable by: [ self variablesReadIn: (self reachOf: aVariable) ]
]

{ #category : 'private' }
StliveStateFlow >> isFilling: aMethod [

	^ (self index factsOf: aMethod) isFilling
]

{ #category : 'private' }
StliveStateFlow >> laterMakersOf: aVariable [

	^ self remember: #later of: aVariable by: [ self lazyMethodsOf: aVariable ]
]

{ #category : 'private' }
StliveStateFlow >> lazyMethodsOf: aVariable [
	"An object goes on being made after it is stored: its methods fill its slots when they are first needed."

	| facts setters |
	facts := self methodFactsHeldBy: aVariable.
	setters := IdentitySet new.
	facts do: [ :each | each assigns ifTrue: [ setters add: each method selector ] ].
	^ facts
		  select: [ :each |
			  (each messages includes: #at:ifAbsentPut:) or: [
				  (each method selector == #setUp and: [ each method methodClass inheritsFrom: TestResource ]) or: [
					  ((setters includes: each method selector) or: [ setters includesAny: each messages ]) and: [ each source includesSubstring: 'Nil' ] ] ] ]
		  thenCollect: [ :each | each method ]
]

{ #category : 'accessing' }
StliveStateFlow >> makersOf: aVariable [
	"Those who call a setter make the value too, and so do those who fill a collection, directly or through an accessor."

	| users makers count |
	users := self usersOf: aVariable.
	makers := IdentitySet withAll: (users select: [ :each | (self index factsOf: each) writes: aVariable ]).
	aVariable isImmutable ifFalse: [ makers addAll: (users , (self sendersOf: users in: aVariable owner) select: [ :each | self isFilling: each ]) ].
	[
	count := makers size.
	makers addAll: (self sendersOf: (makers asArray select: [ :each | each numArgs > 0 ]) in: aVariable owner).
	count < makers size ] whileTrue.
	^ makers asArray
]

{ #category : 'private' }
StliveStateFlow >> methodFactsHeldBy: aVariable [

	^ ((self applicationClassesHeldBy: aVariable) flatCollect: [ :each | self index methodsOf: each ]) collect: [ :each | self index factsOf: each ]
]

{ #category : 'accessing' }
StliveStateFlow >> reachOf: aVariable [

	^ self remember: #reach of: aVariable by: [
		  | makers |
		  makers := self allMakersOf: aVariable.
		  StliveReach from: makers , (self initializersReaching: makers) in: { aVariable owner } index: self index ]
]

{ #category : 'accessing' }
StliveStateFlow >> reachOfAll: someVariables [
	"With that of every initializer, and of all inputs."

	| all reach |
	all := someVariables.
	[
	reach := StliveReach
		         from: (all flatCollect: [ :each | self allMakersOf: each ]) , self initializerMethods
		         in: (all collect: [ :each | each owner ])
		         index: self index.
	((self variablesReadIn: reach) difference: all) ifEmpty: [ ^ reach ] ifNotEmpty: [ :more | all := all , more ] ] repeat
]

{ #category : 'accessing' }
StliveStateFlow >> reachOfInitializerIn: aClass [
	"nil if it has none that runs."

	^ (self initializers detect: [ :each | each key methodClass == aClass class ] ifNone: [ ^ nil ]) value
]

{ #category : 'private' }
StliveStateFlow >> remember: aSymbol of: aVariable by: aBlock [

	| key |
	key := aSymbol -> aVariable key.
	^ (remembered ifNil: [ remembered := Dictionary new ]) at: key ifAbsent: [ remembered at: key put: aBlock value ]
]

{ #category : 'accessing' }
StliveStateFlow >> selectorsLeadingTo: someMethods in: aClass [

	| methods new |
	methods := IdentitySet withAll: someMethods.
	new := someMethods.
	[ new isEmpty ] whileFalse: [
		new := (self sendersOf: new in: aClass) select: [ :each | each methodClass isClassSide and: [ (methods includes: each) not ] ].
		methods addAll: new ].
	^ (methods asArray collect: [ :each | each selector ]) copyWithout: #initialize
]

{ #category : 'private' }
StliveStateFlow >> sendersOf: someMethods in: aClass [

	| found |
	found := IdentitySet new.
	(someMethods collect: [ :each | each selector ] as: IdentitySet) do: [ :selector |
		(self index mentioning: selector) do: [ :method |
			((self index is: method near: aClass) and: [ (self index factsOf: method) messages includes: selector ]) ifTrue: [ found add: method ] ] ].
	^ found asArray
]

{ #category : 'initialization' }
StliveStateFlow >> setState: aClassState [

	state := aClassState
]

{ #category : 'accessing' }
StliveStateFlow >> settersOf: aVariable [

	^ self remember: #setters of: aVariable by: [ self settingSelectorsOf: aVariable ]
]

{ #category : 'private' }
StliveStateFlow >> settingSelectorsOf: aVariable [
	"The selectors by which the objects in the value can be changed. A lazy accessor changes nothing that its sender chooses."

	| later facts found count |
	later := self laterMakersOf: aVariable.
	facts := (self methodFactsHeldBy: aVariable) reject: [ :each |
		         each method selector == #initialize or: [ each method numArgs = 0 and: [ later identityIncludes: each method ] ] ].
	found := IdentitySet new.
	facts do: [ :each |
		((each wordsAfterSlots includes: ':=') or: [ each wordsAfterSlots notEmpty and: [ self isFilling: each method ] ]) ifTrue: [ found add: each method selector ] ].
	[
	count := found size.
	facts do: [ :each | ((found includesAny: each messages) and: [ each words includes: 'self' ]) ifTrue: [ found add: each method selector ] ].
	count < found size ] whileTrue.
	^ found
]

{ #category : 'accessing' }
StliveStateFlow >> usersOf: aVariable [

	^ self remember: #users of: aVariable by: [ aVariable usersIn: self index ]
]

{ #category : 'accessing' }
StliveStateFlow >> variableAt: aKey ifAbsent: aBlock [
	"A global's key begins with Smalltalk, whichever class fills it."

	^ self variables detect: [ :each | aKey = (each isGlobal ifTrue: [ 'Smalltalk ' , each name ] ifFalse: [ each key ]) ] ifNone: aBlock
]

{ #category : 'accessing' }
StliveStateFlow >> variables [
	"Those without a value too."

	^ variables ifNil: [ variables := state variables ]
]

{ #category : 'accessing' }
StliveStateFlow >> variablesMadeIn: aReach [

	^ self variables select: [ :variable |
		  ((self usersOf: variable) anySatisfy: [ :each | aReach methods includes: each ]) and: [
			  (self allMakersOf: variable) anySatisfy: [ :each | aReach methods includes: each ] ] ]
]

{ #category : 'accessing' }
StliveStateFlow >> variablesReadIn: aReach [

	^ self variables select: [ :variable |
		  (self usersOf: variable) anySatisfy: [ :each | (aReach methods includes: each) and: [ (self index factsOf: each) reads: variable name ] ] ]
]

{ #category : 'accessing' }
StliveStateFlow >> withInputs: someVariables [
	"And with the inputs of those."

	| found position |
	found := OrderedCollection withAll: someVariables.
	position := 0.
	[ (position := position + 1) <= found size ] whileTrue: [ found addAll: ((self inputsOf: (found at: position)) difference: found) ].
	^ found asArray
]
