"
I find the initializers whose last run may have had another effect than the one in a fresh load. After the first load, an initializer meets all packages, and what all initializers have done, its own earlier run included.
The doubt lasts until a fresh image has made the same values.
"
Class {
	#name : 'StliveLoadOrder',
	#superclass : 'Object',
	#instVars : [
		'state',
		'flow',
		'packages'
	],
	#category : 'Stlive-State',
	#package : 'Stlive-State'
}

{ #category : 'accessing' }
StliveLoadOrder class >> keyOf: aClassName [

	^ aClassName , ' ' , self stateName
]

{ #category : 'instance creation' }
StliveLoadOrder class >> of: aClassState flow: aStateFlow [

	^ self new setState: aClassState flow: aStateFlow
]

{ #category : 'accessing' }
StliveLoadOrder class >> stateName [
	"No variable can have it."

	^ 'load order'
]

{ #category : 'private' }
StliveLoadOrder >> causesFor: aClass overwriting: someKeys [
	"The names of the classes and packages that a load would have shown it in another state."

	| reach |
	reach := (flow reachOfInitializerIn: aClass) ifNil: [ ^ #(  ) ].
	^ ((self rivalsOf: aClass in: reach) , (self laterPackagesFor: aClass in: reach)
	   , ((self readsAnyOf: someKeys in: reach) ifTrue: [ { aClass name asString } ] ifFalse: [ #(  ) ])) asSet sorted asArray
]

{ #category : 'accessing' }
StliveLoadOrder >> fingerprintOf: aClass [
	"Of all that its initializer may have made. nil if it has failed, or if a value has none."

	| reach |
	(state hasFailedInitializer: aClass) ifTrue: [ ^ nil ].
	reach := (flow reachOfInitializerIn: aClass) ifNil: [ ^ nil ].
	^ String streamContents: [ :out |
		  ((flow variablesMadeIn: reach) sorted: [ :a :b | a key <= b key ]) do: [ :each |
			  each value == nil ifFalse: [ out nextPutAll: each key; space; nextPutAll: ((StliveFingerprint of: each value) ifNil: [ ^ nil ]) ] ] ]
]

{ #category : 'private' }
StliveLoadOrder >> laterPackagesFor: aClass in: aReach [
	"Code that asks for subclasses or pragmas may find some in any of them."

	| later used |
	later := packages allButFirst: (packages indexOf: aClass package name asString ifAbsent: [ ^ #(  ) ]).
	(aReach asksForSubclasses or: [ aReach asksForPragmas ]) ifTrue: [ ^ later ].
	used := (aReach classes asArray collect: [ :each | each package name asString ])
	        , (aReach methods asArray collect: [ :each | (StliveCompiler current packageNameOf: each) asString ]).
	^ later select: [ :each | used includes: each ]
]

{ #category : 'private' }
StliveLoadOrder >> loads: aClass before: anotherClass [
	"Within a package that depends on the loader, so it is not known."

	^ (packages indexOf: aClass package name asString ifAbsent: [ ^ false ]) < (packages indexOf: anotherClass package name asString)
]

{ #category : 'private' }
StliveLoadOrder >> readsAnyOf: someKeys in: aReach [
	"A value that stays is judged by its age, but one that is overwritten may live on in the new one."

	^ flow variables anySatisfy: [ :variable |
		  (someKeys includes: variable key) and: [
			  (flow usersOf: variable) anySatisfy: [ :each | (aReach methods includes: each) and: [ (flow index factsOf: each) readsBeforeAssigning: variable name ] ] ] ]
]

{ #category : 'private' }
StliveLoadOrder >> rivalsOf: aClass in: aReach [
	"The other classes whose initializers make a value that this one reads or makes, or an input of one."

	| shared classes |
	shared := (flow variablesReadIn: aReach) , (flow variablesMadeIn: aReach).
	classes := (flow withInputs: shared) flatCollect: [ :each | (flow initializersReaching: (flow allMakersOf: each)) collect: [ :method | method methodClass instanceSide ] ].
	^ classes reject: [ :each | each == aClass or: [ self loads: each before: aClass ] ] thenCollect: [ :each | each name asString ]
]

{ #category : 'initialization' }
StliveLoadOrder >> setState: aClassState flow: aStateFlow [

	state := aClassState.
	flow := aStateFlow
]

{ #category : 'accessing' }
StliveLoadOrder >> suspectsWithPackageOrder: somePackageNames [
	"The names are those that load one by one, each with its initializers. A doubt is found once, and then kept."

	packages := somePackageNames.
	state lateInitializers copy keysAndValuesDo: [ :name :overwritten |
		(StliveDefinition classNamed: name) ifNotNil: [ :class |
			(self causesFor: class overwriting: overwritten) ifNotEmpty: [ :causes | state misordered at: name put: causes ] ].
		state lateInitializers removeKey: name ].
	^ state misordered keys asArray
		  select: [ :each | (StliveDefinition classNamed: each) ifNil: [ false ] ifNotNil: [ :class | (state hasFailedInitializer: class) not ] ]
		  thenCollect: [ :each | { each. self class stateName. state misordered at: each } ]
]
