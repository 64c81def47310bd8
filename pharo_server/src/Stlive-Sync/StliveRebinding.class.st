"
A compiled method holds the variable that a name meant when it was compiled. So it goes on using a class or a class variable that has since been removed, renamed or hidden, where a fresh load would find another or none.
I note the names whose meaning may have changed, and after a load I recompile the application's methods that hold an outdated variable.
"
Class {
	#name : 'StliveRebinding',
	#superclass : 'Object',
	#instVars : [
		'names'
	],
	#category : 'Stlive-Sync',
	#package : 'Stlive-Sync'
}

{ #category : 'noting' }
StliveRebinding >> classChangedFrom: oldText to: newText [
	"Either is nil if the class is absent."

	| old new |
	old := oldText ifNotNil: [ StliveShape fromText: oldText ].
	new := newText ifNotNil: [ StliveShape fromText: newText ].
	new ifNil: [ old ifNotNil: [ self note: { old className } ] ].
	old ifNil: [ ^ new ifNotNil: [ self note: (new namesOn: 'shared') ] ].
	new ifNil: [ ^ self note: (self classVariablesSeenBy: old) ].
	(old superclassName = new superclassName and: [ old pools = new pools ]) ifFalse: [
		^ self note: (self classVariablesSeenBy: old) , (self classVariablesSeenBy: new) ].
	self note: ((old namesOn: 'shared') difference: (new namesOn: 'shared')).
	self note: ((new namesOn: 'shared') difference: (old namesOn: 'shared'))
]

{ #category : 'noting' }
StliveRebinding >> classRenamedTo: aName [
	"Its variable has the new name too, so those who still write the old name cannot be told from the others."

	names at: aName asSymbol put: true
]

{ #category : 'private' }
StliveRebinding >> classVariablesSeenBy: aShape [

	| sources |
	sources := ((aShape pools copyWith: aShape superclassName) copyWithout: nil) collect: [ :each | StliveDefinition classOrAliasNamed: each ].
	sources := (sources copyWithout: nil) flatCollect: [ :each | each withAllSuperclasses asArray ].
	sources := sources , (sources flatCollect: [ :each | each sharedPools asArray ]).
	^ (aShape namesOn: 'shared') , ((sources select: [ :each | each ~~ Object ]) flatCollect: [ :each | each classVarNames asArray ])
]

{ #category : 'initialization' }
StliveRebinding >> initialize [

	super initialize.
	names := StliveLedger current unboundNames
]

{ #category : 'private' }
StliveRebinding >> is: aMethod outdatedFor: someNames [

	^ (StliveCompiler current variablesIn: aMethod) anySatisfy: [ :each |
		  someNames at: each key ifPresent: [ :isRenamed | isRenamed or: [ (aMethod methodClass bindingOf: each key) ~~ each ] ] ifAbsent: [ false ] ]
]

{ #category : 'noting' }
StliveRebinding >> note: someNames [

	someNames do: [ :each | names at: each asSymbol ifAbsentPut: [ false ] ]
]

{ #category : 'running' }
StliveRebinding >> recompile [
	"Answer the definitions that were recompiled."

	| due keys |
	names ifEmpty: [ ^ #(  ) ].
	due := names copy.
	names removeAll.
	due keysDo: [ :each | StliveCompiler current forgetRemovedVariableNamed: each ].
	keys := Set new.
	StliveOrigins current applicationMethodsDo: [ :each | (self is: each outdatedFor: due) ifTrue: [ keys add: (StliveMethodDefinition keyOf: each) ] ].
	^ keys asArray collect: [ :each | (StliveDefinition keyed: each) recompile; yourself ]
]
