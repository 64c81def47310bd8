"
I apply what a client has decided, step by step and in its order, and keep the ledger. A step that fails leaves the old code, and does not stop the others.
Only here is it known what holds live data, so I hold back a removal of such a class or slot unless the step is confirmed.
"
Class {
	#name : 'StliveLoad',
	#superclass : 'Object',
	#instVars : [
		'ledger',
		'journal',
		'carries',
		'dropped',
		'results',
		'initializers',
		'reshaped',
		'created'
	],
	#category : 'Stlive-Sync',
	#package : 'Stlive-Sync'
}

{ #category : 'private' }
StliveLoad >> announceLossOfInitializerOf: aClassDefinition [
	"It goes with its class, in no step of its own."

	| initializer |
	initializer := StliveDefinition keyed: aClassDefinition key , ' class>>#initialize'.
	initializer text ifNotNil: [ :text | journal server servicesDo: [ :each | each codeChanged: initializer was: text ] ]
]

{ #category : 'private' }
StliveLoad >> answer: anOutcome for: aKey [

	^ results add: { 'key' -> aKey. 'outcome' -> anOutcome } asDictionary
]

{ #category : 'loading' }
StliveLoad >> apply: someSteps carrying: someCarries [

	journal unrecordedDo: [ StliveReshaping during: [
		carries := someCarries collect: [ :each | StliveCarry fromJson: each ].
		carries := carries select: [ :each | self may: each in: someSteps ].
		carries do: [ :each | each pickUp ].
		[
		carries do: [ :each | each makeRoom ].
		someSteps do: [ :each | self try: each ].
		[ self retryClassesAmong: someSteps ] whileTrue.
		self takeBackUnfinishedMovesOf: someSteps ] ensure: [
			dropped do: [ :each | each putBack ].
			carries do: [ :each | each putDown ] ].
		"Renames come in a load of their own, and the next one brings the methods that use the new names."
		(someSteps anySatisfy: [ :each | (each at: 'action') = 'rename' ]) ifFalse: [
			StliveRebinding new recompile do: [ :each | self checkNamesIn: each ] ].
		reshaped ifTrue: [ ledger undeclared keys do: [ :each | (StliveDefinition keyed: each) rebind ] ] ] ].
	created ifNotEmpty: [ journal server servicesDo: [ :each | each classesCreated ] ].
	(initializers runAfterLoad: (results anySatisfy: [ :each | #( 'compiled' 'removed' ) includes: (each at: 'outcome') ]))
		do: [ :each | (self oldInitializerRunBy: each) ifNotNil: [ :old | self answer: 'initialized' for: old key ] ].
	ledger undeclared keys do: [ :key |
		| definition |
		definition := StliveDefinition keyed: key.
		reshaped | definition usesUndeclareds not ifTrue: [ self checkNamesIn: definition ] ]
]

{ #category : 'private' }
StliveLoad >> checkNamesBelow: aDefinition [
	"Methods may have lost a variable."

	aDefinition owner withAllSubclasses do: [ :class |
		class localMethods asArray , class class localMethods asArray do: [ :method |
			method usesUndeclareds ifTrue: [ self checkNamesIn: (StliveDefinition keyed: (StliveMethodDefinition keyOf: method)) ] ] ]
]

{ #category : 'private' }
StliveLoad >> checkNamesIn: aDefinition [

	aDefinition undeclared
		ifEmpty: [ ledger undeclared removeKey: aDefinition key ifAbsent: [  ] ]
		ifNotEmpty: [ :uses | ledger undeclared at: aDefinition key put: uses ]
]

{ #category : 'private' }
StliveLoad >> detachDependentsOf: aDefinition [
	"The class has to go before those that name it can follow their files. Until then they do without it, and keep its slots as their own."

	| dependents |
	dependents := aDefinition dependents collect: [ :each | StliveDefinition keyed: each name asString ].
	(dependents allSatisfy: [ :each | each text = (ledger imageTextAt: each key) ]) ifFalse: [ ^ self ].
	dependents do: [ :each |
		| shape data |
		shape := (StliveShape of: each owner) without: aDefinition owner.
		data := StliveLiveData of: each owner.
		(#( 'instance' 'class' ) collect: [ :side | side -> (data inheritedSlotsMissingFrom: shape on: side) ]) do: [ :missing |
			shape on: missing key add: missing value ].
		shape install.
		ledger at: each key file: each text image: each text path: (ledger pathAt: each key) ]
]

{ #category : 'loading' }
StliveLoad >> did: aDefinition as: aStep [

	| text |
	text := aStep at: 'text'.
	ledger at: aDefinition key file: text image: (text ifNotNil: [ aDefinition installedText ]) path: (aStep at: 'path').
	journal forget: aDefinition key.
	(aStep at: 'shadows') ifTrue: [ ledger at: aDefinition key shadow: (aStep at: 'image') ].
	self answer: (text ifNil: [ 'removed' ] ifNotNil: [ 'compiled' ]) for: aDefinition key.
	(created includes: aDefinition className) ifFalse: [ journal server servicesDo: [ :each | each codeChanged: aDefinition was: (aStep at: 'image') ] ].
	aDefinition isClassDefinition ifTrue: [
		StliveRebinding new classChangedFrom: (aStep at: 'image') to: aDefinition text.
		(aStep at: 'image') ifNil: [ created add: aDefinition key ] ifNotNil: [ text ifNotNil: [ self checkNamesBelow: aDefinition ] ] ].
	aDefinition isMethodDefinition ifFalse: [ ^ self ].
	self checkNamesIn: aDefinition.
	((aStep at: 'initializes') and: [ aDefinition isInitializer ]) ifTrue: [ initializers add: aDefinition ]
]

{ #category : 'private' }
StliveLoad >> failed: aStep message: aString position: aPosition [

	ledger failures at: (aStep at: 'key') put: { aStep at: 'text'. aString. aPosition }.
	(self answer: 'failed' for: (aStep at: 'key')) at: 'message' put: aString; at: 'position' put: aPosition
]

{ #category : 'private' }
StliveLoad >> failed: aStep with: anError [

	| json |
	(StliveHost current isFullDisk: anError) ifTrue: [ ^ self failed: aStep message: StliveHost current adviceOnFullDisk position: nil ].
	(anError isKindOf: StliveError) ifFalse: [ ^ self failed: aStep message: anError description position: nil ].
	json := anError asJson.
	self failed: aStep message: (json at: 'message') position: ((json at: 'details') at: 'position' ifAbsent: [ nil ])
]

{ #category : 'private' }
StliveLoad >> forgetMembersOf: aClassName [

	((ledger keysOfClassNamed: aClassName) copyWithout: aClassName) do: [ :each | ledger forget: each ].
	(journal editedKeysOfClassNamed: aClassName) do: [ :each | journal forget: each ]
]

{ #category : 'holding back' }
StliveLoad >> hold: aDefinition as: aStep [
	"Answer whether the step has to wait for the user."

	(aStep at: 'confirmed') ifTrue: [ ^ false ].
	^ (aDefinition isReplacedBy: (aStep at: 'text'))
		  ifTrue: [ self holdClass: aDefinition as: aStep ]
		  ifFalse: [ (self holdElements: aDefinition as: aStep) or: [ self holdSlots: aDefinition as: aStep ] ]
]

{ #category : 'holding back' }
StliveLoad >> hold: aDefinition as: aStep for: someReasons [

	someReasons ifEmpty: [ ^ false ].
	ledger at: aDefinition key hold: { aStep at: 'text'. someReasons. aStep at: 'likely_renames' }.
	(self answer: 'held' for: aDefinition key) at: 'reasons' put: someReasons.
	^ true
]

{ #category : 'holding back' }
StliveLoad >> holdClass: aDefinition as: aStep [

	| reasons |
	reasons := (StliveLiveData of: aDefinition owner) reasonsToKeep
	           , (aDefinition dependents collect: [ :each | 'the class ' , each name ])
	           , ((self unsavedKeysOf: aDefinition) collect: [ :each | 'the unsaved ' , each ]).
	^ self hold: aDefinition as: aStep for: reasons
]

{ #category : 'holding back' }
StliveLoad >> holdElements: aDefinition as: aStep [

	| text |
	text := aStep at: 'text'.
	^ self hold: aDefinition as: aStep for: ((StliveLiveData of: aDefinition owner) reasonsToKeepElementsFrom: (StliveShape fromText: text))
]

{ #category : 'holding back' }
StliveLoad >> holdSlots: aDefinition as: aStep [
	"All else in the definition goes live, unless the slots come from a superclass or trait that it drops."

	| data old new kept |
	data := StliveLiveData of: aDefinition owner.
	old := StliveShape of: aDefinition owner.
	new := StliveShape fromText: (aStep at: 'text').
	kept := #( 'instance' 'class' ) flatCollect: [ :side | data filled: (data inheritedSlotsMissingFrom: new on: side) on: side ].
	kept ifEmpty: [
		kept := #( 'instance' 'class' 'shared' ) flatCollect: [ :side | self keepSlotsOf: old in: new on: side ].
		kept ifEmpty: [ ^ false ].
		new install.
		StliveRebinding new classChangedFrom: old text to: aDefinition text.
		self settleForNow: aDefinition as: aStep ].
	^ self hold: aDefinition as: aStep for: (kept collect: [ :each | 'a value in ' , each ])
]

{ #category : 'initialization' }
StliveLoad >> initialize [

	super initialize.
	ledger := StliveLedger current.
	journal := StliveJournal current.
	results := OrderedCollection new.
	initializers := StliveInitializers new.
	carries := #(  ).
	dropped := OrderedCollection new.
	created := Set new.
	reshaped := false
]

{ #category : 'private' }
StliveLoad >> isOnlyNeededByOldShapes: aDefinition [
	"Whether the files of its dependents no longer name it, but have failed or are held back. They may be waiting for it to go."

	^ aDefinition dependents allSatisfy: [ :each |
		  | text |
		  text := ledger waitingTextAt: each name asString.
		  text notNil and: [ ((StliveShape fromText: text) neededNames includes: aDefinition key) not ] ]
]

{ #category : 'holding back' }
StliveLoad >> keepSlotsOf: oldShape in: newShape on: aSide [

	| class names inherited |
	class := StliveDefinition classNamed: oldShape className.
	inherited := newShape inheritedNamesOn: aSide.
	names := (oldShape namesOn: aSide) reject: [ :name |
		         ((newShape namesOn: aSide) includes: name) or: [
			         (inherited includes: name) or: [ carries anySatisfy: [ :each | each covers: name on: aSide of: class ] ] ] ].
	names := (StliveLiveData of: class) filled: names on: aSide.
	newShape on: aSide add: ((oldShape definitionsOn: aSide) select: [ :each | names includes: (StliveShape nameIn: each) ]).
	^ names
]

{ #category : 'private' }
StliveLoad >> libraryTextOf: aDefinition [
	"What is left when the project no longer defines it: mostly nothing."

	| original |
	(ledger at: aDefinition key) ifNotNil: [ ^ ledger shadowedAt: aDefinition key ].
	original := (journal editAt: aDefinition key) ifNotNil: [ :edit | edit last ].
	original == false ifTrue: [
		StliveError code: 'unsupported' message: 'The library''s own ' , aDefinition key , ' is not known. `stlive image reset` brings it back.' ].
	^ original
]

{ #category : 'loading' }
StliveLoad >> mark: aDefinition as: aStep [

	(aDefinition isClassDefinition and: [ (ledger at: aDefinition key) isNil ]) ifTrue: [ StliveRebinding new classChangedFrom: nil to: (aStep at: 'image') ].
	ledger at: aDefinition key file: (aStep at: 'text') image: (aStep at: 'image') path: (aStep at: 'path').
	journal inStep: aDefinition key with: (aStep at: 'image').
	aDefinition isMethodDefinition ifFalse: [ ^ self ].
	(ledger overridden removeKey: aDefinition key ifAbsent: [ nil ]) ifNotNil: [ :original |
		(aStep at: 'text') ifNotNil: [ ledger at: aDefinition key shadow: original ] ].
	self checkNamesIn: aDefinition
]

{ #category : 'testing' }
StliveLoad >> may: aCarry in: someSteps [

	| keys |
	keys := (someSteps select: [ :each | (each at: 'action') = 'put' ]) collect: [ :each | each at: 'key' ] as: Set.
	^ (someSteps anySatisfy: [ :each | (each at: 'key') = aCarry className and: [ each at: 'confirmed' ] ]) or: [
		  (aCarry dropsValuesWhenChanging: keys) not and: [ carries noneSatisfy: [ :each | aCarry collidesWith: each ] ] ]
]

{ #category : 'private' }
StliveLoad >> methodsInStepOf: aDefinition [

	^ ((ledger keysOfClassNamed: aDefinition key) collect: [ :each | StliveDefinition keyed: each ])
		  select: [ :each | each isMethodDefinition and: [ each text = (ledger imageTextAt: each key) ] ]
]

{ #category : 'private' }
StliveLoad >> noteValuesOf: aClass droppedBy: aShape [
	"A later step may give the slot back to some of its holders, as when a trait moves to a subclass. Those keep their values."

	| data |
	data := StliveLiveData of: aClass.
	#( 'instance' 'class' ) do: [ :side |
		(data ownSlotsMissingFrom: aShape on: side) asArray , (data inheritedSlotsMissingFrom: aShape on: side) do: [ :name |
			(carries anySatisfy: [ :each | each covers: name on: side of: aClass ]) ifFalse: [
				dropped add: (StliveSlotValues of: name on: side in: data) ] ] ]
]

{ #category : 'private' }
StliveLoad >> oldInitializerRunBy: anInitializer [
	"That of a new class is no news, unless it sends super initialize."

	| inherited |
	(created includes: anInitializer className) ifFalse: [ ^ anInitializer ].
	((StliveCode bare: (anInitializer method ifNil: [ ^ nil ]) sourceCode) includesSubstring: 'superinitialize') ifFalse: [ ^ nil ].
	inherited := anInitializer behavior superclass lookupSelector: #initialize.
	inherited methodClass isMeta ifFalse: [ ^ nil ].
	^ self oldInitializerRunBy: (StliveDefinition keyed: (StliveMethodDefinition keyOf: inherited))
]

{ #category : 'loading' }
StliveLoad >> put: aDefinition as: aStep [

	| text needed moving isReplaced |
	text := aStep at: 'text'.
	needed := moving := #(  ).
	isReplaced := aDefinition isClassDefinition and: [ text isNil or: [ aDefinition isReplacedBy: text ] ].
	aDefinition isClassDefinition & aDefinition owner notNil ifTrue: [
		(isReplaced or: [ aDefinition packageName = (StliveShape fromText: text) packageName ]) ifFalse: [
			moving := self methodsInStepOf: aDefinition ].
		(self hold: aDefinition as: aStep) ifTrue: [ ^ moving do: [ :each | self renew: each ] ].
		(aStep at: 'confirmed') & isReplaced not ifTrue: [ self noteValuesOf: aDefinition owner droppedBy: (StliveShape fromText: text) ].
		needed := (StliveShape of: aDefinition owner) neededNames ].
	isReplaced ifTrue: [ self announceLossOfInitializerOf: aDefinition ].
	(isReplaced and: [ aDefinition owner notNil and: [ text notNil or: [ self isOnlyNeededByOldShapes: aDefinition ] ] ]) ifTrue: [
		self detachDependentsOf: aDefinition ].
	self recording: aDefinition if: (aStep at: 'confirmed') do: [
		aDefinition put: (text ifNil: [ self libraryTextOf: aDefinition ]) ].
	moving do: [ :each | self renew: each ].
	(aDefinition isClassDefinition and: [ aDefinition owner isKindOf: Trait ]) ifTrue: [ self restoreSlotsOfUsersOf: aDefinition owner ].
	"A superclass, trait or pool may have been held back only because this class still named it."
	(isReplaced or: [ needed isEmpty ]) ifFalse: [ needed := needed copyWithoutAll: (StliveShape fromText: text) neededNames ].
	needed do: [ :each | ledger release: each ].
	isReplaced ifTrue: [ self forgetMembersOf: aDefinition key ].
	self did: aDefinition as: aStep
]

{ #category : 'private' }
StliveLoad >> recording: aDefinition if: aBoolean do: aBlock [
	"A confirmed step may replace work that only the image had. In the journal it can still be taken back."

	aBoolean ifTrue: [ journal as: 'file' do: aBlock ] ifFalse: [ aBlock value ]
]

{ #category : 'loading' }
StliveLoad >> rename: aDefinition to: aName [

	| old inStep newKey |
	old := aDefinition key.
	inStep := (aDefinition dependents copyWith: aDefinition owner) select: [ :each |
		          (ledger imageTextAt: each name asString) = (StliveShape of: each) text ].
	newKey := [ :key | aName , (key allButFirst: old size) ].
	aDefinition owner rename: aName.
	StliveRebinding new note: { old }; classRenamedTo: aName.
	(ledger keysOfClassNamed: old) do: [ :key | ledger move: key to: (newKey value: key) ].
	(journal editedKeysOfClassNamed: old) do: [ :key | journal move: key to: (newKey value: key) ].
	inStep do: [ :each | ledger at: each name asString image: (StliveShape of: each) text ].
	self answer: 'removed' for: old
]

{ #category : 'private' }
StliveLoad >> renew: aMethodDefinition [
	"Pharo lets no package extend its own class, so a class that moves may lose or regain the protocols of its extensions. That is no edit."

	| key text |
	key := aMethodDefinition key.
	text := (ledger at: key) first.
	aMethodDefinition text = text ifFalse: [ aMethodDefinition put: text ].
	ledger at: key image: aMethodDefinition text.
	journal forget: key
]

{ #category : 'private' }
StliveLoad >> restoreSlotsOfUsersOf: aTrait [
	"Of a slot that both a trait and its user declare, Pharo keeps only the trait's. So the user loses it when the trait does."

	aTrait traitUsers asArray do: [ :user |
		| definition |
		definition := StliveDefinition keyed: user name asString.
		((ledger at: definition key) notNil and: [ definition text = (ledger imageTextAt: definition key) ]) ifTrue: [
			| wanted |
			wanted := StliveShape fromText: (ledger at: definition key) first.
			(#( 'instance' 'class' ) allSatisfy: [ :side | (StliveShape allNamesOf: user on: side) includesAll: (wanted namesOn: side) ]) ifFalse: [
				wanted install.
				ledger at: definition key image: definition text ] ].
		(user isKindOf: Trait) ifTrue: [ self restoreSlotsOfUsersOf: user ] ]
]

{ #category : 'accessing' }
StliveLoad >> results [

	^ results asArray
]

{ #category : 'private' }
StliveLoad >> retryClassesAmong: someSteps [
	"A later step may have cleared their way. The values that this load holds in its hands would be gone by the next. Answer whether that helped."

	| failed steps |
	reshaped ifFalse: [ ^ false ].
	failed := (results select: [ :each | (each at: 'outcome') = 'failed' ]) collect: [ :each | each at: 'key' ] as: Set.
	steps := someSteps select: [ :each |
		         (failed includes: (each at: 'key')) and: [ (each at: 'action') = 'put' and: [ (StliveDefinition keyed: (each at: 'key')) isClassDefinition ] ] ].
	(steps isEmpty or: [ carries isEmpty and: [ dropped isEmpty ] ]) ifTrue: [ ^ false ].
	steps do: [ :step |
		results := results reject: [ :each | (each at: 'key') = (step at: 'key') ].
		self try: step ].
	^ steps anySatisfy: [ :each | (ledger failures includesKey: (each at: 'key')) not ]
]

{ #category : 'private' }
StliveLoad >> settleForNow: aDefinition as: aStep [
	"The image's text counts as the one that was last in step, so the file stays ahead and is tried again."

	| held |
	held := (ledger at: aDefinition key) ifNotNil: [ :entry | entry at: 4 ].
	ledger at: aDefinition key file: aDefinition text image: aDefinition text path: (aStep at: 'path').
	held ifNotNil: [ ledger at: aDefinition key hold: held ]
]

{ #category : 'loading' }
StliveLoad >> takeBackUnfinishedMovesOf: someSteps [
	"A variable that moves is first taken from its class. If a class that was to get it has failed or is held back, it returns, so that its values have a place.
	The ledger takes the shapes that this leaves as in step. They are my doing, and must not pass for edits that a save would write."

	| unfinished touched blocked |
	carries ifEmpty: [ ^ self ].
	unfinished := (results select: [ :each | #( 'failed' 'held' ) includes: (each at: 'outcome') ]) collect: [ :each | each at: 'key' ].
	unfinished ifEmpty: [ ^ self ].
	touched := Dictionary new.
	blocked := carries select: [ :each | each isBlockedBy: unfinished ].
	carries do: [ :carry |
		(blocked detect: [ :each | each sharesHomeWith: carry ] ifNone: [ nil ]) ifNotNil: [ :cause |
			carry takeBack do: [ :name | touched at: name put: cause ] ] ].
	someSteps do: [ :step |
		| key |
		key := step at: 'key'.
		((touched includesKey: key) or: [ (unfinished includes: key) and: [ carries anySatisfy: [ :each | each className = key ] ] ]) ifTrue: [
			self settleForNow: (StliveDefinition keyed: key) as: step.
			(unfinished includes: key) ifFalse: [
				results := results reject: [ :each | (each at: 'key') = key ].
				self failed: step message: ((touched at: key) whyBlockedBy: unfinished) position: nil ] ] ]
]

{ #category : 'loading' }
StliveLoad >> try: aStep [

	| definition action |
	definition := StliveDefinition keyed: (aStep at: 'key').
	action := aStep at: 'action'.
	ledger failures removeKey: definition key ifAbsent: [  ].
	action = 'mark' ifTrue: [ ^ self mark: definition as: aStep ].
	reshaped := reshaped or: [ definition isClassDefinition ].
	[ action = 'rename' ifTrue: [ self rename: definition to: (aStep at: 'text') ] ifFalse: [ self put: definition as: aStep ] ]
		on: Error
		do: [ :error |
			(action = 'put' and: [ definition isClassDefinition and: [ definition text ~= (aStep at: 'image') ] ]) ifTrue: [
				self settleForNow: definition as: aStep ].
			self failed: aStep with: error ]
]

{ #category : 'holding back' }
StliveLoad >> unsavedKeysOf: aDefinition [
	"The client knows only of those edits that were announced."

	^ (StliveDefinition keysOf: aDefinition owner) allButFirst reject: [ :key | (StliveDefinition keyed: key) text = (ledger imageTextAt: key) ]
]
