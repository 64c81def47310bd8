"
I find the class-side state that was made by code which has changed since, and so may not be what a fresh load would have.
A value is made by the methods that assign its variable, by those that get hold of it and change it, by the initializers that reach one of these, and by all that they may run. What a class-side initialize does elsewhere counts as state too, under the name initialize, and what an earlier version of it did under the name leftovers.
"
Class {
	#name : 'StliveStateCheck',
	#superclass : 'Object',
	#instVars : [
		'state',
		'changeCount',
		'index',
		'initializers',
		'changesByCount',
		'remembered',
		'older',
		'widestReach'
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
StliveStateCheck >> allMakersOf: aVariable [

	^ self remember: #makers of: aVariable by: [
		  (self makersOf: aVariable) , (self laterMakersOf: aVariable) , (self changersOf: aVariable by: (self settersOf: aVariable)) ]
]

{ #category : 'private' }
StliveStateCheck >> applicationClassesHeldBy: aVariable [

	^ (self classesHeldBy: aVariable) asArray select: [ :each | self index isApplication: each ]
]

{ #category : 'private' }
StliveStateCheck >> change: aKey affects: aReach [

	| definition |
	definition := StliveDefinition keyed: aKey.
	definition owner ifNil: [ ^ aReach asksForSubclasses ].
	definition isClassDefinition ifTrue: [ ^ aReach uses: definition owner ].
	definition isMethodDefinition ifFalse: [ ^ aReach readsDefinitions and: [ aReach uses: definition owner ] ].
	(aReach asksForPragmas and: [ definition method notNil and: [ definition method pragmas notEmpty ] ]) ifTrue: [ ^ true ].
	^ (aReach methods includes: definition method) or: [ aReach runs: definition selector in: definition behavior ]
]

{ #category : 'accessing' }
StliveStateCheck >> changes: someChanges behind: aVariable [

	^ self changes: someChanges behind: aVariable within: nil
]

{ #category : 'private' }
StliveStateCheck >> changes: someChanges behind: aVariable within: aReachOrNil [
	"nil stands for the variable's own reach."

	| makers reach ways setters |
	setters := self settersOf: aVariable.
	makers := self allMakersOf: aVariable.
	reach := aReachOrNil ifNil: [ StliveReach from: makers , (self initializersReaching: makers) in: { aVariable owner } index: self index ].
	^ someChanges keys select: [ :key |
		  (self change: key affects: reach) or: [
			  (someChanges at: key) anySatisfy: [ :code |
				  (code includesSubstring: aVariable name , ':=') or: [
					  (reach asksForPragmas and: [ code includes: $< ]) or: [
						  (self did: key stopChanging: aVariable by: setters in: code) or: [
							  (StliveDefinition keyed: key) isClassSide and: [
								  self did: key stopSending: (ways ifNil: [ ways := self selectorsLeadingTo: makers in: aVariable owner ]) in: code ] ] ] ] ] ] ]
]

{ #category : 'private' }
StliveStateCheck >> changersOf: aVariable by: someSetters [
	"Those that get hold of the value and may change it, and those that give them their arguments."

	| holders found isCollection count |
	aVariable isImmutable ifTrue: [ ^ #(  ) ].
	isCollection := (self classesHeldBy: aVariable) includes: Collection.
	(isCollection or: [ someSetters notEmpty ]) ifFalse: [ ^ #(  ) ].
	holders := StliveHolders of: aVariable slots: ((self applicationClassesHeldBy: aVariable) flatCollect: [ :each | each instVarNames ]) index: self index.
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
StliveStateCheck >> changesBehindInitializerOf: aClass [

	| changes reach |
	((aClass class includesLocalSelector: #initialize) and: [ (aClass isKindOf: Trait) not ]) ifFalse: [ ^ #(  ) ].
	"One that has failed is a problem of its own."
	(StliveLedger current failedInitializers includesKey: aClass name , ' class>>#initialize') ifTrue: [ ^ #(  ) ].
	(state undoneInitializers at: aClass name asString ifAbsent: [ nil ]) ifNotNil: [ :cause | ^ { cause } ].
	changes := self changesSince: aClass name , ' initialize'.
	changes ifEmpty: [ ^ #(  ) ].
	(changes keys noneSatisfy: [ :each | self change: each affects: self widestReach ]) ifTrue: [
		state be: aClass name , ' initialize' currentAt: changeCount.
		^ #(  ) ].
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
StliveStateCheck >> classesHeldBy: aVariable [

	^ self remember: #classes of: aVariable by: [ aVariable classesHeld ]
]

{ #category : 'private' }
StliveStateCheck >> did: aKey stopChanging: aVariable by: someSetters in: earlierCode [
	"What a statement did to the value stays when the statement goes."

	| definition |
	definition := StliveDefinition keyed: aKey.
	(someSetters notEmpty and: [ definition owner == aVariable owner or: [ earlierCode includesSubstring: aVariable owner name ] ]) ifFalse: [ ^ false ].
	(definition owner notNil and: [ definition owner includesBehavior: TestCase ]) ifTrue: [ ^ false ].
	^ self did: aKey stopSending: someSetters in: earlierCode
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
StliveStateCheck >> initializerMethods [

	^ (self index implementorsOf: #initialize) asArray select: [ :each | each methodClass isClassSide ]
]

{ #category : 'private' }
StliveStateCheck >> initializers [
	"Each class-side initialize, with its reach."

	^ initializers ifNil: [
		  initializers := self initializerMethods collect: [ :each | each -> (StliveReach from: { each } in: #(  ) index: self index) ] ]
]

{ #category : 'private' }
StliveStateCheck >> initializersReaching: someMethods [

	^ (self initializers select: [ :each | someMethods anySatisfy: [ :method | each value methods includes: method ] ]) collect: [ :each | each key ]
]


{ #category : 'private' }
StliveStateCheck >> isFilling: aMethod [

	^ (self index factsOf: aMethod) isFilling
]

{ #category : 'private' }
StliveStateCheck >> laterMakersOf: aVariable [

	^ self remember: #later of: aVariable by: [ self lazyMethodsOf: aVariable ]
]

{ #category : 'private' }
StliveStateCheck >> lazyMethodsOf: aVariable [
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
StliveStateCheck >> methodFactsHeldBy: aVariable [

	^ ((self applicationClassesHeldBy: aVariable) flatCollect: [ :each | self index methodsOf: each ]) collect: [ :each | self index factsOf: each ]
]


{ #category : 'private' }
StliveStateCheck >> remember: aSymbol of: aVariable by: aBlock [

	| key |
	key := aSymbol -> aVariable key.
	^ (remembered ifNil: [ remembered := Dictionary new ]) at: key ifAbsent: [ remembered at: key put: aBlock value ]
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

	| found |
	found := IdentitySet new.
	(someMethods collect: [ :each | each selector ] as: IdentitySet) do: [ :selector |
		(self index mentioning: selector) do: [ :method |
			((self index is: method near: aClass) and: [ (self index factsOf: method) messages includes: selector ]) ifTrue: [ found add: method ] ] ].
	^ found asArray
]

{ #category : 'initialization' }
StliveStateCheck >> setState: aClassState [

	state := aClassState.
	changeCount := state count
]

{ #category : 'private' }
StliveStateCheck >> settersOf: aVariable [

	^ self remember: #setters of: aVariable by: [ self settingSelectorsOf: aVariable ]
]

{ #category : 'private' }
StliveStateCheck >> settingSelectorsOf: aVariable [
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
StliveStateCheck >> suspects [
	"In the order of Suspect in messages/class_state.py."

	| found variables |
	found := OrderedCollection new.
	variables := state filledVariables.
	state lookAt: variables.
	older := variables reject: [ :each | (self changesSince: each key) isEmpty ].
	found addAll: (self suspectsAmong: older).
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

{ #category : 'private' }
StliveStateCheck >> suspectsAmong: someVariables [
	"A value that no change affects is current, so the next check starts from here."

	| found |
	found := OrderedCollection new.
	someVariables do: [ :variable |
		| changes causes |
		changes := self changesSince: variable key.
		causes := self changes: changes behind: variable within: self widestReach.
		causes ifNotEmpty: [ causes := self changes: changes behind: variable ].
		causes
			ifEmpty: [ state be: variable key currentAt: changeCount ]
			ifNotEmpty: [ found add: { variable owner name asString. variable name asString. causes sorted } ] ].
	^ found
]

{ #category : 'private' }
StliveStateCheck >> widestReach [
	"That of all makers and initializers together. Most changes are beyond it, and it is quicker to find than each one's."

	^ widestReach ifNil: [
		  widestReach := StliveReach
			                 from: (older flatCollect: [ :each | self allMakersOf: each ]) , self initializerMethods
			                 in: (older collect: [ :each | each owner ])
			                 index: self index ]
]
