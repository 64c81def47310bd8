Extension { #name : 'StlivePharoCompiler' }

{ #category : '*Stlive-Sync-Pharo' }
StlivePharoCompiler >> build: aShape [

	| old tag |
	old := StliveDefinition classNamed: aShape className.
	tag := old ifNotNil: [ old packageTag ].
	[ [ Smalltalk classInstaller make: [ :builder |
		builder name: aShape className asSymbol.
		aShape isForTrait
			ifTrue: [ builder beTrait ]
			ifFalse: [
				builder
					superclass: aShape newSuperclass;
					layoutClass: (self layoutNamed: aShape layoutName);
					sharedVariables: (self variablesFrom: (aShape definitionsOn: 'shared') plain: #asClassVariable);
					sharedPools: (aShape pools collect: [ :each | each asSymbol ]) ].
		builder
			slots: (self variablesFrom: (aShape definitionsOn: 'instance') plain: #asSlot);
			classSlots: (self variablesFrom: (aShape definitionsOn: 'class') plain: #asSlot);
			traitComposition: (aShape traits ifNil: [ #(  ) ] ifNotNil: [ :source | Smalltalk compiler evaluate: source ]);
			package: aShape packageName;
			tag: aShape tag.
		aShape classTraits ifNotNil: [ :source | builder classTraitComposition: (Smalltalk compiler evaluate: source) ] ] ]
		on: DuplicatedVariableError
		do: [ :error | "As under Metacello, a class variable may hide a superclass's." error resume ] ]
		ensure: [ old ifNil: [ self joinSuperclass: aShape className ] ifNotNil: [ self clearUpAfterBuilding: old in: tag ] ]
]

{ #category : '*Stlive-Sync-Pharo' }
StlivePharoCompiler >> checkSlotsWereMade: aShape [
	"Pharo's builder leaves out a slot that a superclass has from a trait, without a word."

	| class |
	class := StliveDefinition classNamed: aShape className.
	{ 'instance' -> class. 'class' -> class class } do: [ :side |
		(aShape namesOn: side key) do: [ :name |
			(side value slots anySatisfy: [ :each | each name = name asSymbol ]) ifFalse: [
				StliveError code: 'load_failed' message: side value name , ' already inherits a slot ' , name , '. Keep it in one class or trait only.' ] ] ]
]

{ #category : '*Stlive-Sync-Pharo' }
StlivePharoCompiler >> clearUpAfterBuilding: aClass in: itsOldTag [
	"A build that fails half way leaves the class without a package, or its unfinished twin in the package and in its place in the hierarchy."

	itsOldTag ifNil: [ ^ self ].
	(itsOldTag classes asArray select: [ :each | each ~~ aClass and: [ each name == aClass name ] ]) do: [ :twin |
		itsOldTag removeClass: twin.
		twin superclass ifNotNil: [ :above | above removeSubclass: twin ].
		aClass superclass ifNotNil: [ :above | above addSubclass: aClass ] ].
	(aClass package isUndefined and: [ itsOldTag classes includes: aClass ]) ifTrue: [ aClass package: itsOldTag package tag: itsOldTag name ]
]

{ #category : '*Stlive-Sync-Pharo' }
StlivePharoCompiler >> compile: aSource in: aBehavior protocol: aNameOrNil [

	| selector |
	selector := self parsing: [
		            self hasStrictCompiler
			            ifTrue: [ self install: aSource in: aBehavior protocol: aNameOrNil ]
			            ifFalse: [ super compile: aSource in: aBehavior protocol: aNameOrNil ] ].
	self renewAliasesOf: aBehavior.
	^ selector
]

{ #category : '*Stlive-Sync-Pharo' }
StlivePharoCompiler >> declaring: aName do: aBlock [
	"Pharo then recompiles the methods that have used that name. For an alias it asks the trait, which lacks that selector, and the new class is left half made."

	| variable methods aliases |
	variable := self undeclaredRegistry associationAt: aName asSymbol ifAbsent: [ nil ].
	(variable isKindOf: UndeclaredVariable) ifFalse: [ ^ aBlock value ].
	methods := variable registeredMethods.
	aliases := methods asArray select: [ :each | each isInstalled and: [ (each origin includesSelector: each selector) not ] ].
	aliases do: [ :each | methods remove: each ].
	^ aBlock ensure: [ aliases do: [ :each | each isInstalled ifTrue: [ each methodClass rebuildMethodDictionary ] ] ]
]

{ #category : '*Stlive-Sync-Pharo' }
StlivePharoCompiler >> define: aShape [

	| old tag initializer text |
	old := StliveDefinition classNamed: aShape className.
	initializer := StliveDefinition keyed: aShape className , '>>#initialize'.
	text := initializer text.
	tag := old ifNotNil: [ old packageTag ].
	self declaring: aShape className do: [ self build: aShape ].
	(old isNil or: [ self has: old theTraitsOf: aShape ]) ifFalse: [ self rebuild: aShape ].
	(old isNil or: [ aShape isForTrait or: [ aShape layoutName = 'normal' or: [ old classLayout class == (self layoutNamed: aShape layoutName) ] ] ]) ifFalse: [
		"Pharo takes the change back without a word if it cannot migrate an instance."
		StliveError code: 'load_failed' message: 'The instances of ' , old name , ' cannot be given the type ' , aShape layoutName , '. Let go of them, or run `stlive image reset`.' ].
	self keep: initializer at: text.
	self checkSlotsWereMade: aShape.
	"Pharo leaves a trait that moves in its old package as well, and would remove it with that."
	(tag isNil or: [ tag == old packageTag ]) ifFalse: [ tag removeClass: old ].
	(old isKindOf: Trait) ifTrue: [ old traitUsers asArray do: [ :each | self passSlotsOnTo: each ] ]
]

{ #category : '*Stlive-Sync-Pharo' }
StlivePharoCompiler >> definitionsOf: someVariables in: aClass [

	^ someVariables asArray collect: [ :each |
		  aClass instanceSide needsSlotClassDefinition ifTrue: [ each definitionString ] ifFalse: [ each name asString ] ]
]

{ #category : '*Stlive-Sync-Pharo' }
StlivePharoCompiler >> forgetRemovedVariableNamed: aSymbol [
	"Pharo keeps a removed variable among the undeclared ones, with its value, and its compiler goes on finding it there."

	| undeclared |
	undeclared := self undeclaredRegistry.
	undeclared associationAt: aSymbol ifPresent: [ :variable |
		((variable isKindOf: UndeclaredVariable) and: [ variable value isNil ]) ifFalse: [ undeclared removeKey: aSymbol ] ]
]

{ #category : '*Stlive-Sync-Pharo' }
StlivePharoCompiler >> has: aClass theTraitsOf: aShape [
	"Pharo's builder takes two compositions for equal if they differ only in which selectors they alias or exclude."

	^ { aClass -> aShape traits. aClass class -> aShape classTraits } allSatisfy: [ :each |
		  each value isNil or: [
			  (each value includesAnyOf: '@-') not or: [
				  (Smalltalk compiler evaluate: each value) asTraitComposition traitCompositionExpression = each key traitComposition traitCompositionExpression ] ] ]
]

{ #category : '*Stlive-Sync-Pharo' }
StlivePharoCompiler >> hasStrictCompiler [
	"In Pharo 14, #compile:classified: refuses undeclared names, and does so with this error, which has no position."

	^ Smalltalk globals includesKey: #OCCompilationError
]

{ #category : '*Stlive-Sync-Pharo' }
StlivePharoCompiler >> install: aSource in: aBehavior protocol: aNameOrNil [

	(self firstErrorIn: (aBehavior compiler parse: aSource)) ifNotNil: [ :notice |
		StliveError code: 'syntax_error' message: notice messageText details: { 'position' -> notice position } ].
	^ (aBehavior compiler
		   source: aSource;
		   permitUndeclared: true;
		   protocol: (aNameOrNil ifNotNil: [ aNameOrNil asSymbol ]);
		   changeStamp: DateAndTime now asString;
		   install) selector
]

{ #category : '*Stlive-Sync-Pharo' }
StlivePharoCompiler >> joinSuperclass: aClassName [
	"A build may fail when the new class has its name, but is not yet known to its superclass. No later build would make up for that."

	(StliveDefinition classNamed: aClassName) ifNotNil: [ :class |
		((class isKindOf: Trait) or: [ class superclass isNil or: [ class superclass subclasses includes: class ] ]) ifFalse: [
			class superclass addSubclass: class ] ]
]

{ #category : '*Stlive-Sync-Pharo' }
StlivePharoCompiler >> keep: anInitializer at: aTextOrNil [
	"Building a class with a slot such as a WeakSlot writes or extends its initialize. In a fresh load the file's method comes afterwards, and none is written once that slot is gone."

	(aTextOrNil notNil and: [ anInitializer text ~= aTextOrNil ]) ifTrue: [ ^ anInitializer put: aTextOrNil ].
	(anInitializer isGenerated and: [ anInitializer owner slots noneSatisfy: [ :each | each wantsInitialization ] ]) ifTrue: [ anInitializer remove ]
]

{ #category : '*Stlive-Sync-Pharo' }
StlivePharoCompiler >> layoutNameOf: aClass [

	^ self layoutWords at: aClass classLayout class name ifAbsent: [ aClass classLayout class name asString ]
]

{ #category : '*Stlive-Sync-Pharo' }
StlivePharoCompiler >> layoutNamed: aString [

	^ Smalltalk globals at: (self layoutWords keyAtValue: aString ifAbsent: [ aString asSymbol ]) ifAbsent: [
		  StliveError code: 'load_failed' message: 'There is no class type ' , aString , '. Use variable, bytes, words or weak.' ]
]

{ #category : '*Stlive-Sync-Pharo' }
StlivePharoCompiler >> layoutWords [

	^ {
		  #FixedLayout -> 'normal'.
		  #VariableLayout -> 'variable'.
		  #ByteLayout -> 'bytes'.
		  #WordLayout -> 'words'.
		  #WeakLayout -> 'weak'.
		  #EphemeronLayout -> 'ephemeron'.
		  #ImmediateLayout -> 'immediate'.
		  #CompiledMethodLayout -> 'compiledMethod' } asDictionary
]

{ #category : '*Stlive-Sync-Pharo' }
StlivePharoCompiler >> passSlotsOnTo: aTraitUser [
	"Pharo's builder overlooks slots that come or go through one trait from another."

	({ aTraitUser. aTraitUser class } allSatisfy: [ :side |
		 | given |
		 given := side traitComposition slots collect: [ :each | each name ].
		 (given allSatisfy: [ :each | side hasSlotNamed: each ]) and: [
			 side slots allSatisfy: [ :each |
				 (given includes: each name) or: [ each definingClass == side or: [ (each definingClass instanceSide isKindOf: Trait) not ] ] ] ] ])
		ifTrue: [ ^ self ].
	self rebuild: (StliveShape of: aTraitUser).
	(aTraitUser isKindOf: Trait) ifTrue: [ aTraitUser traitUsers asArray do: [ :each | self passSlotsOnTo: each ] ]
]

{ #category : '*Stlive-Sync-Pharo' }
StlivePharoCompiler >> prepareToReplace: aMethod [
	"Reflectivity looks up the node of each block of a method that is replaced, and fails if the tree has other instructions."

	aMethod allBlocks ifNotEmpty: [ StlivePharoCompiledNames keepTreeRightFor: aMethod ]
]

{ #category : '*Stlive-Sync-Pharo' }
StlivePharoCompiler >> rebuild: aShape [
	"A slot that comes and goes makes Pharo's builder look again."

	self build: ((StliveShape fromText: aShape text) on: 'class' add: #( 'stliveRebuilding' )).
	self build: aShape
]

{ #category : '*Stlive-Sync-Pharo' }
StlivePharoCompiler >> remove: aSelector from: aBehavior [
	"Pharo takes away the class's alias of a trait's method of that name too."

	super remove: aSelector from: aBehavior.
	(aBehavior hasTraitComposition and: [ aBehavior traitCompositionString includes: $@ ]) ifTrue: [ aBehavior rebuildMethodDictionary ].
	self renewAliasesOf: aBehavior
]

{ #category : '*Stlive-Sync-Pharo' }
StlivePharoCompiler >> renewAliasesOf: aBehavior [
	"Pharo passes a trait's new method on to its users, but leaves their aliases of it on the old code."

	aBehavior isTrait ifFalse: [ ^ self ].
	aBehavior traitUsers do: [ :user |
		(user traitCompositionString includes: $@) ifTrue: [ user rebuildMethodDictionary ].
		self renewAliasesOf: user ]
]

{ #category : '*Stlive-Sync-Pharo' }
StlivePharoCompiler >> slotDefinitionsOf: aBehavior [

	^ self definitionsOf: aBehavior localSlots in: aBehavior
]

{ #category : '*Stlive-Sync-Pharo' }
StlivePharoCompiler >> tagOf: aClass [

	^ aClass packageTag ifNotNil: [ :tag | tag isRoot ifFalse: [ tag name asString ] ]
]

{ #category : '*Stlive-Sync-Pharo' }
StlivePharoCompiler >> undeclaredIn: aMethod [

	^ ((aMethod methodClass compiler source: aMethod sourceCode; parse) allChildren asArray
		   select: [ :each | each isVariable and: [ each isUndeclaredVariable ] ])
		  collect: [ :each | { each name asString. each start } ]
]

{ #category : '*Stlive-Sync-Pharo' }
StlivePharoCompiler >> undeclaredRegistry [

	^ (Smalltalk globals respondsTo: #undeclaredRegistry) ifTrue: [ Smalltalk globals undeclaredRegistry ] ifFalse: [ Smalltalk globals at: #Undeclared ]
]

{ #category : '*Stlive-Sync-Pharo' }
StlivePharoCompiler >> variableDefinitionsOf: aClass [

	^ self definitionsOf: aClass classVariables in: aClass
]

{ #category : '*Stlive-Sync-Pharo' }
StlivePharoCompiler >> variablesFrom: someDefinitions plain: aSelector [

	^ someDefinitions collect: [ :each |
		  (each includes: $=) ifTrue: [ Smalltalk compiler evaluate: each ] ifFalse: [ (StliveShape nameIn: each) asSymbol perform: aSelector ] ]
]

{ #category : '*Stlive-Sync-Pharo' }
StlivePharoCompiler >> variablesIn: aMethod [

	^ Array streamContents: [ :found |
		  aMethod withAllNestedLiteralsDo: [ :each |
			  (each isVariableBinding and: [ StlivePharoCompiledNames is: each namedIn: aMethod ]) ifTrue: [ found nextPut: each ] ] ]
]
