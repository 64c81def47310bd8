"
I tell editors the names in this image: classes with their variables and selectors, and globals. I count changes, so that an editor which has asked before gets only the classes that changed since.
"
Class {
	#name : 'StliveNames',
	#superclass : 'StliveService',
	#instVars : [
		'revision',
		'changes'
	],
	#category : 'Stlive-Editor',
	#package : 'Stlive-Editor'
}

{ #category : 'tracking' }
StliveNames >> changedSince: aRevision [

	^ server critical: [ changes keys asArray select: [ :each | (changes at: each) > aRevision ] ]
]

{ #category : 'private' }
StliveNames >> classNamed: aSymbol [
	"Nil for any other global, which may be a proxy or another name for a class."
	| value class |
	value := Smalltalk globals at: aSymbol ifAbsent: [ ^ nil ].
	class := StliveExecution current classOf: value.
	^ (class isMeta and: [ value name = aSymbol ])
		  ifTrue: [ value ]
		  ifFalse: [ nil ]
]

{ #category : 'accessing' }
StliveNames >> classes [

	^ ((Smalltalk globals keys asArray reject: [ :each | self isHidden: each ]) collect: [ :each | self classNamed: each ]) copyWithout: nil
]

{ #category : 'describing' }
StliveNames >> describe: aClass [
	"Names are joined with spaces, which is several times faster to encode than an array of them."
	^ {
		  aClass name.
		  (aClass superclass ifNotNil: [ :superclass | superclass name ]).
		  aClass isTrait.
		  (self join: (aClass localSlots collect: [ :each | each name ])).
		  (self join: (aClass classSide localSlots collect: [ :each | each name ])).
		  (self join: aClass classVarNames).
		  (self join: aClass sharedPoolNames).
		  (aClass hasTraitComposition ifTrue: [ aClass traitCompositionString ] ifFalse: [ '' ]).
		  (aClass package ifNil: [ '' ] ifNotNil: [ :package | package name ]).
		  (self join: aClass localSelectors).
		  (self join: aClass classSide localSelectors) }
]

{ #category : 'describing' }
StliveNames >> globalNames [

	^ Smalltalk globals keys asArray reject: [ :each | (self isHidden: each) or: [ (self classNamed: each) notNil ] ]
]

{ #category : 'private' }
StliveNames >> isHidden: aName [

	^ aName isString not or: [ aName beginsWith: 'Stlive' ]
]

{ #category : 'private' }
StliveNames >> join: someNames [

	^ String streamContents: [ :stream | someNames do: [ :each | stream nextPutAll: each; space ] ]
]

{ #category : 'describing' }
StliveNames >> namesSince: aRevisionOrNil [

	| current names classes |
	current := revision.
	names := aRevisionOrNil ifNil: [ Smalltalk globals keys asArray ] ifNotNil: [ self changedSince: aRevisionOrNil ].
	names := names reject: [ :each | self isHidden: each ].
	classes := (names collect: [ :each | self classNamed: each ]) reject: [ :each | each isNil ].
	^ {
		  'revision' -> current.
		  'classes' -> (classes collect: [ :each | self describe: each ]).
		  'removed' -> (aRevisionOrNil ifNil: [ #(  ) ] ifNotNil: [ names select: [ :each | (self classNamed: each) isNil ] ]).
		  'globals' -> self globalNames.
		  'playground' -> (StliveScript playground collect: [ :each | (StliveExecution current classOf: each value) name ]) } asDictionary
]

{ #category : 'tracking' }
StliveNames >> note: anAnnouncement [

	(anAnnouncement respondsTo: #classAffected) ifFalse: [ ^ self ].
	anAnnouncement classAffected ifNotNil: [ :class | self noteChangeOf: class instanceSide name ].
	(anAnnouncement isKindOf: ClassRenamed) ifTrue: [
		self noteChangeOf: anAnnouncement oldName.
		anAnnouncement classAffected subclasses do: [ :each | self noteChangeOf: each name ] ]
]

{ #category : 'tracking' }
StliveNames >> noteChangeOf: aClassName [
	"A class may have lost its name by the time that its removal is announced."
	| name |
	name := aClassName asString.
	(name beginsWith: 'AnObsolete') ifTrue: [ name := name allButFirst: 'AnObsolete' size ].
	server critical: [ changes at: name asSymbol put: (revision := revision + 1) ]
]

{ #category : 'running' }
StliveNames >> start [

	revision := 0.
	changes := Dictionary new.
	StliveCompiler current whenCodeChangesDo: [ :announcement | self note: announcement ] for: self
]

{ #category : 'running' }
StliveNames >> stop [

	StliveCompiler current unsubscribe: self
]
