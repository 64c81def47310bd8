"
I know, for each value that the application keeps on the class side, which code has changed since it was made.
Changes are counted, and nothing watches the variables. I look at them around initializers and test runs. A value that is new at one look was made since the one before, so it is given the count of that earlier look.
"
Class {
	#name : 'StliveClassState',
	#superclass : 'StliveService',
	#instVars : [
		'data',
		'index'
	],
	#category : 'Stlive-State',
	#package : 'Stlive-State'
}

{ #category : 'accessing' }
StliveClassState >> be: aKey currentAt: aCount [

	server critical: [ (data at: 'made') at: aKey put: aCount ]
]

{ #category : 'accessing' }
StliveClassState >> beCurrent: someKeys [

	server critical: [ someKeys do: [ :each | (data at: 'made') at: each put: self count ] ]
]

{ #category : 'accessing' }
StliveClassState >> changedInitializerKeys [

	^ server critical: [ (data at: 'changes') keys select: [ :each | each endsWith: ' class>>#initialize' ] ]
]

{ #category : 'accessing' }
StliveClassState >> changesAfter: aCount [
	"For each definition that has changed, the texts that it has had since. A new layout or comment is no change."

	| found |
	found := Dictionary new.
	aCount = self count ifTrue: [ ^ found ].
	(server critical: [ (data at: 'changes') copy ]) keysAndValuesDo: [ :key :versions |
		versions last first > aCount ifTrue: [
			| texts now |
			texts := (versions select: [ :each | each first > aCount ]) asArray collect: [ :each | self codeIn: each last ].
			now := (StliveDefinition keyed: key) isMethodDefinition ifTrue: [ self codeIn: (StliveDefinition keyed: key) text ] ifFalse: [ false ].
			(texts allSatisfy: [ :each | each = now ]) ifFalse: [ found at: key put: (texts copyWithout: nil) ] ] ].
	^ found
]

{ #category : 'events' }
StliveClassState >> classNamed: oldName renamedTo: newName [

	(data at: 'made') at: newName , ' initialize' put: ((data at: 'made') at: oldName , ' initialize' ifAbsent: [ 0 ])
]

{ #category : 'events' }
StliveClassState >> classesCreated [

	self look
]

{ #category : 'events' }
StliveClassState >> codeChanged: aDefinition was: aTextOrNil [

	| key versions |
	(aDefinition isKindOf: StlivePackageDefinition) ifTrue: [ ^ self ].
	key := aDefinition key.
	aDefinition isClassDefinition ifTrue: [
		"A class may give the names in old methods other bindings."
		index := nil.
		"Its slots matter only to code that reads them, as its comment does."
		(self movesClass: aDefinition was: aTextOrNil) ifFalse: [ key := key , ' definition' ] ].
	server critical: [
		data at: 'count' put: self count + 1.
		versions := (data at: 'changes') at: key ifAbsentPut: [ OrderedCollection new ].
		versions add: { self count. aDefinition isMethodDefinition ifTrue: [ aTextOrNil ] }.
		versions size > 20 ifTrue: [ versions removeAt: 2 ] ]
]

{ #category : 'accessing' }
StliveClassState >> codeIn: aMethodTextOrNil [
	"Without its protocol too."

	^ aMethodTextOrNil ifNotNil: [ StliveCode bare: (aMethodTextOrNil copyAfter: Character cr) ]
]

{ #category : 'accessing' }
StliveClassState >> count [

	^ data at: 'count'
]

{ #category : 'accessing' }
StliveClassState >> currentIndex [
	"For whoever has the ledger to itself."

	| known |
	known := index ifNil: [ StliveCodeIndex new ].
	index := nil.
	known update.
	^ index := known
]

{ #category : 'accessing' }
StliveClassState >> filledVariables [

	| all |
	all := OrderedCollection withAll: (StliveGlobalVariable allBut: (data at: 'library globals')).
	StliveOrigins current applicationClassesDo: [ :class | all addAll: (StliveClassVariable allOf: class) ].
	^ all asArray reject: [ :each | each value == nil ]
]

{ #category : 'looking' }
StliveClassState >> look [

	self lookAt: self filledVariables
]

{ #category : 'looking' }
StliveClassState >> lookAt: filledVariables [

	| seen |
	seen := Dictionary new.
	filledVariables do: [ :each | seen at: each key put: each identity ].
	server critical: [
		seen keysAndValuesDo: [ :key :identity |
			((data at: 'seen') at: key ifAbsent: [ nil ]) = identity ifFalse: [ (data at: 'made') at: key put: (data at: 'looked') ] ].
		data at: 'seen' put: seen; at: 'looked' put: self count ]
]

{ #category : 'accessing' }
StliveClassState >> madeAt: aStateKey [

	^ (data at: 'made') at: aStateKey asString ifAbsent: [ 0 ]
]

{ #category : 'private' }
StliveClassState >> movesClass: aDefinition was: aTextOrNil [
	"Whether a class has come, gone or changed its place in the hierarchy."

	| old new |
	(aTextOrNil isNil or: [ aDefinition owner isNil ]) ifTrue: [ ^ true ].
	old := StliveShape fromText: aTextOrNil.
	new := StliveShape of: aDefinition owner.
	^ old superclassName ~= new superclassName or: [ old traits ~= new traits ]
]

{ #category : 'lifecycle' }
StliveClassState >> start [

	data := StliveStore at: 'class state' ifAbsentPut: [ { 'version' -> 1. 'count' -> 0. 'looked' -> 0 } asDictionary ].
	#( 'changes' 'seen' 'made' 'undone' ) do: [ :each | data at: each ifAbsentPut: [ Dictionary new ] ].
	data at: 'library globals' ifAbsentPut: [ StliveGlobalVariable names ]
]

{ #category : 'accessing' }
StliveClassState >> undoneInitializers [
	"For each class whose initializer had filled state that has been renewed since: the class of that state."

	^ data at: 'undone'
]

{ #category : 'events' }
StliveClassState >> wrapInitializer: aDefinition in: aBlock [

	^ [
	  (data at: 'looked') = self count ifFalse: [ self look ].
	  aBlock value.
	  self beCurrent: { aDefinition className , ' initialize' }.
	  self undoneInitializers removeKey: aDefinition className ifAbsent: [  ] ]
]
