"
I am sampled stacks, with their common beginnings stored once. All numbers that refer to my parts count from 0.
A site is an Array of a method or block and the pc of an instruction in it; of two nils, it stands for the middle of a stack that was too deep to keep. My nodes are one Array with two numbers for each: its caller's node or -1, and its site. My samples have four numbers for each: its node, its microseconds, those of them that went into garbage collection, and 1 if the process was waiting.
"
Class {
	#name : 'StliveCallTree',
	#superclass : 'Object',
	#instVars : [
		'sites',
		'nodes',
		'samples',
		'methods',
		'methodIndexes'
	],
	#category : 'Stlive-Profiler',
	#package : 'Stlive-Profiler'
}

{ #category : 'instance creation' }
StliveCallTree class >> sites: someSites nodes: someNodes samples: someSamples [

	^ self new setSites: someSites nodes: someNodes samples: someSamples
]

{ #category : 'converting' }
StliveCallTree >> asJson [

	| described |
	methods := OrderedCollection new.
	methodIndexes := IdentityDictionary new.
	described := sites collect: [ :each | each first ifNotNil: [ :code | self describe: code at: each second ] ].
	^ { 'methods' -> methods asArray. 'sites' -> described. 'nodes' -> nodes. 'samples' -> samples } asDictionary
]

{ #category : 'private' }
StliveCallTree >> describe: aMethod [

	| json |
	json := Dictionary new.
	json at: 'label' put: (aMethod isDoIt ifTrue: [ 'DoIt' ] ifFalse: [ aMethod methodClass name , '>>#' , aMethod selector ]).
	(StliveOrigins current isApplication: aMethod)
		ifTrue: [ json at: 'origin' put: 'application' ]
		ifFalse: [ json at: 'origin' put: ((StliveOrigins current isServer: aMethod) ifTrue: [ 'server' ] ifFalse: [ 'framework' ]) ].
	(json at: 'origin') = 'server'
		ifTrue: [ json at: 'is_bookkeeping' put: aMethod methodClass == StliveRole class ]
		ifFalse: [ json at: 'code' put: (StliveCode on: aMethod) asJson ].
	^ json
]

{ #category : 'private' }
StliveCallTree >> describe: aCompiledCode at: aPc [
	"Only the application's sites get a position, since finding it takes a compilation."

	| index json |
	index := methodIndexes at: aCompiledCode method ifAbsentPut: [
		         methods add: (self describe: aCompiledCode method).
		         methods size - 1 ].
	json := { 'method' -> index. 'is_block' -> (aCompiledCode ~~ aCompiledCode method) } asDictionary.
	((methods at: index + 1) at: 'origin') = 'application' ifTrue: [
		json at: 'position' put: ((StliveCode on: aCompiledCode method) asWritten: (StliveExecution current rangeAt: aPc in: aCompiledCode)) first ].
	^ json
]

{ #category : 'initialization' }
StliveCallTree >> setSites: someSites nodes: someNodes samples: someSamples [

	sites := someSites.
	nodes := someNodes.
	samples := someSamples
]
