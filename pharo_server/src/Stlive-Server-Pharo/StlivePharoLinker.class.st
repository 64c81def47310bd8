"
I put probes into a method as MetaLinks, compiled by Reflectivity.

The links go on a syntax tree of my own, which the new method keeps. The usual #link: changes the tree that all versions of a method share, which would spoil the source positions of frames that are still running, and it cannot reach a script.
"
Class {
	#name : 'StlivePharoLinker',
	#superclass : 'Object',
	#instVars : [
		'original',
		'current'
	],
	#category : 'Stlive-Server-Pharo',
	#package : 'Stlive-Server-Pharo'
}

{ #category : 'instance creation' }
StlivePharoLinker class >> on: aMethod [

	^ self new setMethod: aMethod
]

{ #category : 'accessing' }
StlivePharoLinker class >> originalOf: aMethod [
	"The compilation without probes."

	^ aMethod propertyAt: #stliveOriginal ifAbsent: [ aMethod ]
]

{ #category : 'installing' }
StlivePharoLinker >> compileWith: someProbes [

	| tree method |
	tree := self newCompiler parse.
	"Reflectivity's translator does not know that a script answers its last value."
	original isDoIt ifTrue: [ tree body addReturn ].
	someProbes do: [ :each | self link: each into: tree ].
	OCASTSemanticCleaner clean: tree.
	tree compilationContext semanticAnalyzerClass: RFSemanticAnalyzer; astTranslatorClass: RFASTTranslator.
	tree doSemanticAnalysis.
	"A link before a block runs outside it, and must not see its variables."
	tree nodesDo: [ :each | each isBlock ifTrue: [ each beforeHooks do: [ :hook | hook parent: each parent ] ] ].
	"Pharo 14's #generateMethod would refuse an undeclared name."
	method := tree compiler permitFaulty: true; permitUndeclared: true; compile.
	original isDoIt ifFalse: [ self make: method standFor: original ].
	method propertyAt: #ast put: tree; propertyAt: #source put: original sourceCode; propertyAt: #stliveOriginal put: original.
	^ method
]

{ #category : 'private' }
StlivePharoLinker >> firstEvaluatedIn: aNode [
	"A link before a message fires only after its receiver and arguments have been evaluated."

	(aNode isReturn or: [ aNode isAssignment ]) ifTrue: [ ^ self firstEvaluatedIn: aNode value ].
	(aNode isCascade or: [ aNode isMessage and: [ aNode isInlined not ] ]) ifTrue: [ ^ self firstEvaluatedIn: aNode receiver ].
	(aNode isDynamicArray and: [ aNode statements notEmpty ]) ifTrue: [ ^ self firstEvaluatedIn: aNode statements first ].
	^ aNode
]

{ #category : 'installing' }
StlivePharoLinker >> install: someProbes [

	| method |
	method := self installUnflushed: someProbes.
	method isDoIt ifFalse: [ method selector flushCache ].
	^ method
]

{ #category : 'installing' }
StlivePharoLinker >> installUnflushed: someProbes [
	"The virtual machine may go on with the former method until its caches are flushed."

	| method dictionary |
	method := self variantWith: someProbes.
	(current isDoIt not and: [ current isInstalled ]) ifFalse: [ ^ method ].
	dictionary := current methodClass methodDict.
	dictionary array at: (dictionary findElementOrNil: current selector) put: method.
	method cachePragmas.
	^ method
]

{ #category : 'private' }
StlivePharoLinker >> link: aProbe into: aTree [

	| start statement |
	aProbe slotName ifNotNil: [ :name |
		^ aTree nodesDo: [ :each |
			  (each isAssignment and: [ each variable name = name and: [ each variable isInstanceVariable ] ])
				  ifTrue: [ self link: aProbe to: each control: #after ] ] ].
	start := ((StliveCode on: original) asCompiled: aProbe range) first.
	statement := (StlivePharoSource statementsIn: aTree) detect: [ :each | each start = start ] ifNone: [ nil ].
	(statement isNil and: [ original isDoIt ]) ifTrue: [ ^ self ].
	self link: aProbe to: (statement ifNil: [ aTree ] ifNotNil: [ self firstEvaluatedIn: statement ]) control: #before
]

{ #category : 'private' }
StlivePharoLinker >> link: aProbe to: aNode control: aSymbol [

	(aNode propertyAt: #links ifAbsentPut: [ OrderedCollection new ]) add: (MetaLink new
			 metaObject: aProbe;
			 selector: #hitIn:;
			 arguments: #( context );
			 control: aSymbol;
			 yourself)
]

{ #category : 'private' }
StlivePharoLinker >> make: aMethod standFor: anOriginal [

	aMethod sourcePointer: anOriginal sourcePointer.
	#( #traitSource #extensionPackage ) do: [ :key |
		(anOriginal hasProperty: key) ifTrue: [ aMethod propertyAt: key put: (anOriginal propertyAt: key) ] ]
]

{ #category : 'private' }
StlivePharoLinker >> newCompiler [

	original isDoIt ifTrue: [ ^ (original propertyAt: #stliveCompiler) value ].
	^ original methodClass compiler source: original sourceCode; yourself
]

{ #category : 'initialization' }
StlivePharoLinker >> setMethod: aMethod [

	current := aMethod.
	original := self class originalOf: aMethod
]

{ #category : 'private' }
StlivePharoLinker >> variantWith: someProbes [

	| method |
	method := (someProbes reject: [ :each | each isKindOf: StliveRewriter ]) ifEmpty: [ original ] ifNotEmpty: [ :links | self compileWith: links ].
	someProbes do: [ :each | (each isKindOf: StliveRewriter) ifTrue: [ method := each applyTo: method ] ].
	method == original ifFalse: [ method propertyAt: #stliveOriginal put: original; propertyAt: #stliveProbes put: someProbes ].
	^ method
]
