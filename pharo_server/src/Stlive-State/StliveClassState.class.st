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

	(data at: 'made') at: newName , ' initialize' put: ((data at: 'made') at: oldName , ' initialize' ifAbsent: [ 0 ]).
	{ self lateInitializers. self misordered } do: [ :each | (each includesKey: oldName) ifTrue: [ each at: newName put: (each removeKey: oldName) ] ]
]

{ #category : 'accessing' }
StliveClassState >> classVariables [

	| all |
	all := OrderedCollection new.
	StliveOrigins current applicationClassesDo: [ :class | all addAll: (StliveClassVariable allOf: class) ].
	^ all asArray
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
	(aDefinition isClassDefinition and: [ aDefinition owner isNil ]) ifTrue: [ { self lateInitializers. self misordered } do: [ :each | each removeKey: key ifAbsent: [  ] ] ].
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

	^ self variables reject: [ :each | each value == nil ]
]

{ #category : 'accessing' }
StliveClassState >> globalNames [
	"Of those that have come since the server was installed."

	^ StliveGlobalVariable names reject: [ :each | (data at: 'library globals') includes: each ]
]

{ #category : 'accessing' }
StliveClassState >> hasFailedInitializer: aClass [

	^ StliveLedger current failedInitializers includesKey: aClass name , ' class>>#initialize'
]

{ #category : 'events' }
StliveClassState >> initializerRanLate: aDefinition [
	"What it has just made is as new as the replacement of the old values."

	| before made |
	before := data at: 'seen'.
	self look.
	made := (data at: 'seen') keys asArray reject: [ :each | (before at: each ifAbsent: [ nil ]) = ((data at: 'seen') at: each) ].
	self beCurrent: (made copyWith: aDefinition className , ' initialize').
	self lateInitializers at: aDefinition className put: (made select: [ :each | before includesKey: each ])
]

{ #category : 'accessing' }
StliveClassState >> lastReplacement [

	^ data at: 'last replacement' ifAbsent: [ 0 ]
]

{ #category : 'accessing' }
StliveClassState >> lateInitializers [
	"The classes whose initializers have run since the first load and the last check. For each, the keys of the values that it has overwritten."

	^ data at: 'late'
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
		self noteReplacementsBy: seen.
		seen keysAndValuesDo: [ :key :identity |
			((data at: 'seen') at: key ifAbsent: [ nil ]) = identity ifFalse: [ (data at: 'made') at: key put: (data at: 'looked') ] ].
		data at: 'seen' put: seen; at: 'looked' put: self count ]
]

{ #category : 'accessing' }
StliveClassState >> madeAt: aStateKey [

	^ (data at: 'made') at: aStateKey asString ifAbsent: [ 0 ]
]

{ #category : 'accessing' }
StliveClassState >> misordered [
	"For each class that StliveLoadOrder doubts: why."

	^ data at: 'misordered'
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

{ #category : 'private' }
StliveClassState >> noteReplacementsBy: someIdentities [

	| replaced |
	replaced := (data at: 'seen') keys select: [ :each |
		            (self madeAt: each) < (data at: 'looked') and: [ (someIdentities at: each ifAbsent: [ nil ]) ~= ((data at: 'seen') at: each) ] ].
	replaced ifEmpty: [ ^ self ].
	data at: 'count' put: self count + 1; at: 'last replacement' put: self count.
	replaced do: [ :each | (data at: 'replaced') at: each put: self count ]
]

{ #category : 'accessing' }
StliveClassState >> replacedAt: aKey [
	"The count at which a value that may have been stale has last left this variable. What was made from it before is older."

	^ (data at: 'replaced') at: aKey ifAbsent: [ 0 ]
]

{ #category : 'lifecycle' }
StliveClassState >> start [

	data := StliveStore at: 'class state' ifAbsentPut: [ { 'version' -> 1. 'count' -> 0. 'looked' -> 0 } asDictionary ].
	#( 'changes' 'seen' 'made' 'undone' 'replaced' 'late' 'misordered' ) do: [ :each | data at: each ifAbsentPut: [ Dictionary new ] ].
	data at: 'library globals' ifAbsentPut: [ StliveGlobalVariable names ]
]

{ #category : 'accessing' }
StliveClassState >> trust: someKeys [
	"A fresh image has made these values alike."

	self look; beCurrent: someKeys.
	self misordered keys do: [ :each | (someKeys includes: (StliveLoadOrder keyOf: each)) ifTrue: [ self misordered removeKey: each ] ]
]

{ #category : 'accessing' }
StliveClassState >> undoneInitializers [
	"For each class whose initializer had filled state that has been renewed since: the class of that state."

	^ data at: 'undone'
]

{ #category : 'accessing' }
StliveClassState >> variables [

	^ (StliveGlobalVariable allNamed: self globalNames) , self classVariables
]

{ #category : 'events' }
StliveClassState >> wrapInitializer: aDefinition in: aBlock [

	^ [
	  (data at: 'looked') = self count ifFalse: [ self look ].
	  aBlock value.
	  self beCurrent: { aDefinition className , ' initialize' }.
	  self undoneInitializers removeKey: aDefinition className ifAbsent: [  ] ]
]
