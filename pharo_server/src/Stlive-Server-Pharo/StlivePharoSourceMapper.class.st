"
I give a mended method a syntax tree that knows its new pcs. Pharo maps pcs to source by compiling that again, which after a reshape gives other instructions.
twins leads from the old tree's nodes to those of a copy. It is empty if the old tree itself is handed on.
"
Class {
	#name : 'StlivePharoSourceMapper',
	#superclass : 'Object',
	#instVars : [
		'method',
		'former',
		'rewriters',
		'twins'
	],
	#category : 'Stlive-Server-Pharo',
	#package : 'Stlive-Server-Pharo'
}

{ #category : 'instance creation' }
StlivePharoSourceMapper class >> of: aMethod from: aLayout rewriters: aDictionary [

	^ self new setMethod: aMethod former: aLayout rewriters: aDictionary
]

{ #category : 'mapping' }
StlivePharoSourceMapper >> giveCopyTo: aNewMethod [
	"The old method stays in use, and so does a tree that it keeps."

	(self keepsTree and: [ self isRewritten not ]) ifFalse: [ ^ self giveTo: aNewMethod ].
	method ast allChildren with: method ast copy allChildren do: [ :node :twin | twins at: node put: twin ].
	self giveTo: aNewMethod
]

{ #category : 'mapping' }
StlivePharoSourceMapper >> giveTo: aNewMethod [
	"Without a tree the code still runs right, so a failure here must not stop the mending."

	self isRewritten ifTrue: [
		^ rewriters keysAndValuesDo: [ :code :rewriter | (StlivePharoPcMap of: code) ifNotNil: [ :map | map follow: rewriter from: code ] ] ].
	[
	| tree |
	tree := self keepsTree ifTrue: [ method ast ] ifFalse: [ self parseForFormerSlots ].
	self map: method at: tree.
	StlivePharoCompiledNames give: (self twinOf: tree) to: aNewMethod ]
		on: Error
		do: [ :error | StliveServer current log: 'Old code of ' , method selector , ' has lost its source positions: ' , error description ]
]

{ #category : 'mapping' }
StlivePharoSourceMapper >> isRewritten [
	"Such code has maps of its own, and no tree."

	^ (StlivePharoPcMap of: method) notNil
]

{ #category : 'testing' }
StlivePharoSourceMapper >> keepsTree [

	^ StlivePharoCompiledNames keepsTree: method
]

{ #category : 'private' }
StlivePharoSourceMapper >> map: aCompiledCode at: aNode [
	"Pharo finds a block's node through the map of the code around it, so the inner ones come first."

	| cache map |
	aCompiledCode innerCompiledBlocksDo: [ :each |
		(rewriters includesKey: each) ifTrue: [
			| node |
			node := aNode sourceNodeForPC: each pcInOuter.
			node isReturn ifTrue: [ node := node value ].
			(node isBlock and: [ twins isEmpty or: [ twins includesKey: node ] ]) ifTrue: [ self map: each at: node ] ] ].
	cache := aNode bcToASTCache shallowCopy.
	map := Dictionary new.
	(rewriters at: aCompiledCode) newAndOldPcsDo: [ :new :old | map at: new put: (self twinOf: (cache nodeForPC: old)) ].
	cache
		instVarNamed: #bcToASTMap put: map;
		instVarNamed: #firstBcOffset put: map keys min;
		instVarNamed: #lastBcOffset put: map keys max.
	"A method's node keeps its map in a property since 2025."
	(aNode class hasSlotNamed: #bcToASTCache)
		ifTrue: [ (self twinOf: aNode) instVarNamed: #bcToASTCache put: cache ]
		ifFalse: [ (self twinOf: aNode) propertyAt: #bcToASTCache put: cache ]
]

{ #category : 'private' }
StlivePharoSourceMapper >> parseForFormerSlots [

	^ (StlivePharoCompiledNames of: method) treeWithSlots: [ :name | former slotNamed: name ]
]

{ #category : 'initialization' }
StlivePharoSourceMapper >> setMethod: aMethod former: aLayout rewriters: aDictionary [

	method := aMethod.
	former := aLayout.
	rewriters := aDictionary.
	twins := IdentityDictionary new
]

{ #category : 'private' }
StlivePharoSourceMapper >> twinOf: aNode [

	^ twins at: aNode ifAbsent: [ aNode ]
]
