"
I mend one old method and its blocks, which were compiled for the layout former, and move contexts and closures over to the result.
Either the result replaces the method everywhere, or it is a detached copy for receivers that have left the method's class. Such a copy uses every slot by name, so it never needs mending again.
"
Class {
	#name : 'StlivePharoMethodMender',
	#superclass : 'Object',
	#instVars : [
		'method',
		'former',
		'renames',
		'contexts',
		'closures',
		'rewriters',
		'namedSlots',
		'mayRun'
	],
	#category : 'Stlive-Server-Pharo',
	#package : 'Stlive-Server-Pharo'
}

{ #category : 'testing' }
StlivePharoMethodMender class >> isDetached: aMethod [

	^ aMethod hasProperty: #stliveDetached
]

{ #category : 'instance creation' }
StlivePharoMethodMender class >> of: aMethod from: aLayout renames: aDictionary [

	^ self new setMethod: aMethod former: aLayout renames: aDictionary
]

{ #category : 'accessing' }
StlivePharoMethodMender >> addClosure: aFullClosure [

	closures add: aFullClosure
]

{ #category : 'accessing' }
StlivePharoMethodMender >> addContext: aContext [

	contexts add: aContext
]

{ #category : 'private' }
StlivePharoMethodMender >> addRewritersFor: aCompiledCode [
	"A clean block uses no slot. Nor does one that a trait's method shares with its copies."

	rewriters at: aCompiledCode put: (StlivePharoCodeRewriter on: aCompiledCode).
	aCompiledCode innerCompiledBlocksDo: [ :each |
		((each isKindOf: CompiledBlock) and: [ each outerCode == aCompiledCode ]) ifTrue: [ self addRewritersFor: each ] ]
]

{ #category : 'mending' }
StlivePharoMethodMender >> detach [

	| copy |
	rewriters do: [ :each |
		each
			replaceSlotsWith: [ :index | (self namedSlotAt: index) ifNil: [ index ] ];
			replaceSlotLiteralsWith: [ :slot | self standInFor: slot ];
			checkSuperSendsWith: [ :selector | StlivePharoSuperCheck before: selector in: method ] ].
	self isChanged ifFalse: [ ^ self ].
	copy := self link postCopy.
	copy propertyAt: #stliveDetached put: true.
	self sourceMapper giveCopyTo: copy.
	self moveContexts.
	closures do: [ :each |
		rewriters at: (StlivePharoBlockTraps codeOf: each) ifPresent: [ :rewriter | StlivePharoBlockTraps codeOf: each put: rewriter result ] ]
]

{ #category : 'private' }
StlivePharoMethodMender >> isChanged [

	^ rewriters anySatisfy: [ :each | each isChanged ]
]

{ #category : 'private' }
StlivePharoMethodMender >> link [
	"Answer the new method."

	rewriters do: [ :rewriter |
		| code |
		code := rewriter result.
		1 to: code numLiterals do: [ :index |
			((thisContext objectClass: (code literalAt: index)) includesBehavior: CompiledCode) ifTrue: [
				rewriters at: (code literalAt: index) ifPresent: [ :other | code literalAt: index put: other result ] ] ] ].
	^ (rewriters at: method) result
]

{ #category : 'accessing' }
StlivePharoMethodMender >> mayRunLater [
	"Otherwise a method with neither contexts nor closures is taken for garbage, and is spared the cost of source positions."

	mayRun := true
]

{ #category : 'mending' }
StlivePharoMethodMender >> mendFor: aLayout [
	"Answer each old method or block with what has to take its place, as associations."

	| new |
	rewriters keysAndValuesDo: [ :code :rewriter |
		rewriter
			restorePositionsWith: [ :named | named indexIn: aLayout ]
			avoiding: ((contexts select: [ :each | each compiledCode == code and: [ each isDead not ] ]) collect: [ :each | each pc ]);
			replaceSlotsWith: [ :index | (self namedSlotAt: index) ifNil: [ index ] ifNotNil: [ :named | (named indexIn: aLayout) ifNil: [ named ] ] ];
			replaceSlotLiteralsWith: [ :slot | self successorOf: slot in: aLayout owner ] ].
	self isChanged ifFalse: [ ^ #(  ) ].
	new := self link.
	mayRun | contexts notEmpty | closures notEmpty | self sourceMapper keepsTree ifTrue: [ self sourceMapper giveTo: new ].
	self moveContexts.
	closures do: [ :each | rewriters at: each compiledBlock ifPresent: [ :rewriter | each compiledBlock: rewriter result ] ].
	^ rewriters associations collect: [ :each | each key -> each value result ]
]

{ #category : 'private' }
StlivePharoMethodMender >> moveContexts [

	contexts do: [ :context |
		rewriters at: context compiledCode ifPresent: [ :rewriter |
			| pc |
			pc := context pc.
			context instVarNamed: #method put: rewriter result.
			pc ifNotNil: [ context pc: (rewriter newPcFor: pc) ] ] ]
]

{ #category : 'private' }
StlivePharoMethodMender >> namedSlotAt: anIndex [
	"nil in garbage that was compiled for yet another layout."

	| slot |
	slot := (former at: anIndex) ifNil: [ ^ nil ].
	^ namedSlots at: anIndex ifAbsentPut: [ (StlivePharoNamedSlot named: slot name kind: slot class in: method) follow: renames; yourself ]
]

{ #category : 'initialization' }
StlivePharoMethodMender >> setMethod: aMethod former: aLayout renames: aDictionary [

	method := aMethod.
	former := aLayout.
	renames := aDictionary.
	mayRun := false.
	contexts := OrderedCollection new.
	closures := OrderedCollection new.
	namedSlots := Dictionary new.
	rewriters := IdentityDictionary new.
	self addRewritersFor: aMethod
]

{ #category : 'private' }
StlivePharoMethodMender >> sourceMapper [

	^ StlivePharoSourceMapper of: method from: former rewriters: rewriters
]

{ #category : 'private' }
StlivePharoMethodMender >> standInFor: aSlot [
	"It answers #read: and #write:to: as a slot does."

	^ (StlivePharoNamedSlot named: aSlot name kind: InstanceVariableSlot in: method) follow: renames; yourself
]

{ #category : 'private' }
StlivePharoMethodMender >> successorOf: aSlot in: aClass [

	| standIn |
	standIn := self standInFor: aSlot.
	^ aClass classLayout resolveSlot: (standIn nameIn: aClass) ifFound: [ :slot | slot ] ifNone: [ standIn ]
]
