"
I know, for each value that the application keeps on the class side, which code has changed since it was made.
Changes are counted, and nothing watches the variables. I look at them around initializers and test runs. A value that is new at one look was made since the one before, so it is given the count of that earlier look.
"
Class {
	#name : 'StliveClassState',
	#superclass : 'StliveService',
	#instVars : [
		'data'
	],
	#category : 'Stlive-State',
	#package : 'Stlive-State'
}

{ #category : 'accessing' }
StliveClassState >> beCurrent: someKeys [

	server critical: [ someKeys do: [ :each | (data at: 'made') at: each put: self count ] ]
]

{ #category : 'accessing' }
StliveClassState >> changesSince: aStateKey [
	"The keys of the definitions."

	| made |
	made := (data at: 'made') at: aStateKey asString ifAbsent: [ 0 ].
	made = self count ifTrue: [ ^ #(  ) ].
	^ server critical: [ (data at: 'changes') keys select: [ :each | ((data at: 'changes') at: each) first > made ] ]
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

	| change |
	(aDefinition isMethodDefinition or: [ self movesClass: aDefinition was: aTextOrNil ]) ifFalse: [ ^ self ].
	server critical: [
		data at: 'count' put: self count + 1.
		change := (data at: 'changes') at: aDefinition key ifAbsentPut: [ { 0. #(  ) } ].
		change at: 1 put: self count.
		"The oldest and the latest stand for all."
		(aTextOrNil notNil and: [ aDefinition isMethodDefinition ]) ifTrue: [
			change at: 2 put: (change last ifEmpty: [ { aTextOrNil } ] ifNotEmpty: [ :texts | { texts first. aTextOrNil } ]) ] ]
]

{ #category : 'accessing' }
StliveClassState >> count [

	^ data at: 'count'
]

{ #category : 'accessing' }
StliveClassState >> earlierTextsAt: aKey [

	^ ((data at: 'changes') at: aKey) last
]

{ #category : 'accessing' }
StliveClassState >> filledVariables [

	^ Array streamContents: [ :found |
		  StliveOrigins current applicationClassesDo: [ :class |
			  (StliveClassVariable allOf: class) do: [ :each | each value == nil ifFalse: [ found nextPut: each ] ] ] ]
]

{ #category : 'looking' }
StliveClassState >> look [

	| seen |
	seen := Dictionary new.
	self filledVariables do: [ :each | seen at: each key put: each identity ].
	server critical: [
		seen keysAndValuesDo: [ :key :identity |
			((data at: 'seen') at: key ifAbsent: [ nil ]) = identity ifFalse: [ (data at: 'made') at: key put: (data at: 'looked') ] ].
		data at: 'seen' put: seen; at: 'looked' put: self count ]
]

{ #category : 'private' }
StliveClassState >> movesClass: aDefinition was: aTextOrNil [
	"Whether a class has come, gone or changed its place in the hierarchy."

	| old new |
	aDefinition isClassDefinition ifFalse: [ ^ false ].
	(aTextOrNil isNil or: [ aDefinition owner isNil ]) ifTrue: [ ^ true ].
	old := StliveShape fromText: aTextOrNil.
	new := StliveShape of: aDefinition owner.
	^ old superclassName ~= new superclassName or: [ old traits ~= new traits ]
]

{ #category : 'lifecycle' }
StliveClassState >> start [

	data := StliveStore at: 'class state' ifAbsentPut: [ { 'version' -> 1. 'count' -> 0. 'looked' -> 0 } asDictionary ].
	#( 'changes' 'seen' 'made' 'undone' ) do: [ :each | data at: each ifAbsentPut: [ Dictionary new ] ]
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
