"
I answer the objects that can be reached from one, nearest first, each once. An edge leads to a node by its number, or holds a plain value.
"
Class {
	#name : 'StliveGraphCommand',
	#superclass : 'StliveInspectCommand',
	#instVars : [
		'numbers',
		'objects',
		'depths'
	],
	#category : 'Stlive-Inspect',
	#package : 'Stlive-Inspect'
}

{ #category : 'accessing' }
StliveGraphCommand class >> op [

	^ 'object.graph'
]

{ #category : 'private' }
StliveGraphCommand >> edgeFor: aPart depth: aDepth printer: aPrinter [
	"nil if it would lead to one node too many."

	| json |
	json := { 'name' -> (self ask: [ StliveContents nameOf: aPart ]) } asDictionary.
	(StliveContents isLeaf: aPart value) ifTrue: [ ^ json at: 'print' put: (aPrinter print: aPart value); yourself ].
	((numbers includesKey: aPart value) or: [ objects size < ((self at: 'limit') min: 1000) and: [ aDepth <= (self at: 'depth') ] ]) ifFalse: [ ^ nil ].
	^ json at: 'to' put: (self numberOf: aPart value depth: aDepth); yourself
]

{ #category : 'executing' }
StliveGraphCommand >> execute [

	| printer nodes |
	numbers := IdentityDictionary new.
	objects := OrderedCollection new.
	depths := OrderedCollection new.
	printer := self printer.
	nodes := OrderedCollection new.
	self numberOf: (self objectAt: 'ref') depth: 0.
	[ nodes size < objects size ] whileTrue: [
		nodes add: (self nodeFor: (objects at: nodes size + 1) depth: (depths at: nodes size + 1) printer: printer) ].
	^ nodes asArray
]

{ #category : 'private' }
StliveGraphCommand >> nodeFor: anObject depth: aDepth printer: aPrinter [

	| contents edges |
	contents := self ask: [ StliveContents of: anObject limit: (self at: 'width') ].
	edges := (contents value collect: [ :each | self edgeFor: each depth: aDepth + 1 printer: aPrinter ]) copyWithout: nil.
	^ { 'class_name' -> (StliveExecution current classOf: anObject) name asString.
	  'ref' -> (StliveHandles current add: (StliveObjectView on: anObject reachedBy: nil keeper: StliveHandles current)).
	  'edges' -> edges.
	  'left_out' -> (contents key - edges size) } asDictionary
]

{ #category : 'private' }
StliveGraphCommand >> numberOf: anObject depth: aDepth [

	^ numbers at: anObject ifAbsentPut: [
		  objects add: anObject.
		  depths add: aDepth.
		  objects size - 1 ]
]
