"
I remember what was announced of code that has no marks, until the next look. No trace tells which tests run it, so a change that is still there by then affects all of them. A test may well make a class or a method and remove it again.
"
Class {
	#name : 'StliveLibraryChanges',
	#superclass : 'Object',
	#instVars : [
		'pending'
	],
	#category : 'Stlive-Tracking',
	#package : 'Stlive-Tracking'
}

{ #category : 'instance creation' }
StliveLibraryChanges class >> on: aDictionary [

	^ self new setData: aDictionary
]

{ #category : 'looking' }
StliveLibraryChanges >> has: aKey changedFrom: aSource beside: aTrackedCode [

	| definition |
	definition := StliveDefinition keyed: aKey.
	(aSource isNil and: [ aTrackedCode knows: aKey ]) ifTrue: [ ^ false ].
	definition isClassDefinition ifTrue: [ ^ aSource notNil or: [ definition owner notNil ] ].
	(pending at: definition className ifAbsent: [ false ]) ifNil: [ ^ false ].
	^ (definition behavior ifNotNil: [ :class | (class compiledMethodAt: definition selector ifAbsent: [ nil ]) ifNotNil: [ :method | method sourceCode ] ])
	  ~= aSource
]

{ #category : 'noting' }
StliveLibraryChanges >> noteClassNamed: aName isNew: aBoolean [

	(aBoolean or: [ (pending includesKey: aName) not ]) ifTrue: [ pending at: aName put: (aBoolean ifFalse: [ false ]) ]
]

{ #category : 'noting' }
StliveLibraryChanges >> noteMethod: aKey was: anOldMethodOrNil [
	"What is kept is the source before the first change: nil for none, and false if it is not known."

	pending at: aKey ifAbsentPut: [ anOldMethodOrNil ifNotNil: [ [ anOldMethodOrNil sourceCode ] on: Error do: [ false ] ] ]
]

{ #category : 'initialization' }
StliveLibraryChanges >> setData: aDictionary [

	pending := aDictionary at: 'library changes' ifAbsentPut: [ Dictionary new ]
]

{ #category : 'looking' }
StliveLibraryChanges >> takeChangeBeside: aTrackedCode [
	"Answer whether the library differs. aTrackedCode has just looked, so it knows what has become the application's."

	| found |
	found := pending associations anySatisfy: [ :each | self has: each key changedFrom: each value beside: aTrackedCode ].
	pending removeAll.
	^ found
]
