"
What classes and metaclasses add for programmers: compiling, protocols and traits. Every change is announced by SystemAnnouncer.
"
Class {
	#name : 'ClassDescription',
	#superclass : 'Behavior',
	#category : 'Kernel-Classes',
	#package : 'Kernel-Classes'
}

{ #category : 'compiling' }
ClassDescription >> addAndClassifySelector: selector withMethod: aMethod inProtocol: aProtocol [

	| old new |
	old := self methodOrNilAt: selector.
	aProtocol
		ifNil: [ old ifNotNil: [ aMethod basicProtocolName: old protocolName ] ]
		ifNotNil: [ aMethod basicProtocolName: (Protocol nameOf: aProtocol) ].
	new := self basicAddSelector: selector withMethod: aMethod.
	SystemAnnouncer announce: (old ifNil: [ MethodAdded new ] ifNotNil: [ MethodModified new oldMethod: old ]) for: new
]

{ #category : 'variables' }
ClassDescription >> addInstVarNamed: name [

	self setSlotNames: (self localSlotNames copyWith: name)
]

{ #category : 'compiling' }
ClassDescription >> addSelector: selector withMethod: aMethod [

	self addAndClassifySelector: selector withMethod: aMethod inProtocol: nil
]

{ #category : 'variables' }
ClassDescription >> addSlot: aSlot [

	self addInstVarNamed: aSlot asSlot name
]

{ #category : 'traits' }
ClassDescription >> allTraits [

	^ self traits flatCollect: [ :each | { each } , each allTraits ]
]

{ #category : 'compiling' }
ClassDescription >> basicAddSelector: selector withMethod: aMethod [

	<primitive: 'Behavior.install'>
	^ self primitiveFailed
]

{ #category : 'compiling' }
ClassDescription >> basicRemoveSelector: selector [

	<primitive: 'Behavior.uninstall'>
	^ self primitiveFailed
]

{ #category : 'variables' }
ClassDescription >> bindingOf: name [

	^ (self sharedVariableNamed: name) ifNil: [ Smalltalk globals bindingOf: name ]
]

{ #category : 'protocols' }
ClassDescription >> classify: selector under: aProtocol [

	| method old |
	method := self >> selector.
	old := method protocol.
	old name = (Protocol nameOf: aProtocol) ifTrue: [ ^ self ].
	self basicAddSelector: selector withMethod: (method basicProtocolName: (Protocol nameOf: aProtocol)).
	SystemAnnouncer announce: (MethodRecategorized new oldProtocol: old) for: method
]

{ #category : 'compiling' }
ClassDescription >> compile: source [

	^ self compile: source classified: nil
]

{ #category : 'compiling' }
ClassDescription >> compile: source classified: aProtocol [

	^ (self compiler protocol: aProtocol; install: source) selector
]

{ #category : 'compiling' }
ClassDescription >> compileSilently: source [

	^ self compileSilently: source classified: nil
]

{ #category : 'compiling' }
ClassDescription >> compileSilently: source classified: aProtocol [

	^ SystemAnnouncer uniqueInstance suspendAllWhile: [ self compile: source classified: aProtocol ]
]

{ #category : 'compiling' }
ClassDescription >> compiler [

	^ OpalCompiler new class: self
]

{ #category : 'traits' }
ClassDescription >> hasTraitComposition [

	^ self traits notEmpty
]

{ #category : 'variables' }
ClassDescription >> instanceVariableNames: aString [

	self setSlotNames: aString substrings
]

{ #category : 'protocols' }
ClassDescription >> protocolNameOfSelector: selector [

	^ self compiledMethodAt: selector ifPresent: [ :method | method protocolName ]
]

{ #category : 'protocols' }
ClassDescription >> protocolNames [

	^ (self methods collect: [ :each | each protocolName ]) asSet asArray sort
]

{ #category : 'protocols' }
ClassDescription >> protocols [

	^ self protocolNames collect: [ :each | Protocol named: each in: self ]
]

{ #category : 'variables' }
ClassDescription >> removeInstVarNamed: name [

	self setSlotNames: (self localSlotNames copyWithout: name asSymbol)
]

{ #category : 'compiling' }
ClassDescription >> removeSelector: selector [

	| method |
	(self includesLocalSelector: selector) ifFalse: [ ^ self ].
	method := self >> selector.
	self basicRemoveSelector: selector.
	SystemAnnouncer announce: MethodRemoved new for: method
]

{ #category : 'variables' }
ClassDescription >> removeSlot: aSlot [

	self removeInstVarNamed: aSlot asSlot name
]

{ #category : 'protocols' }
ClassDescription >> selectorsInProtocol: aProtocol [

	^ self selectors select: [ :each | (self protocolNameOfSelector: each) = (Protocol nameOf: aProtocol) ]
]

{ #category : 'variables' }
ClassDescription >> sharedVariableNamed: name [

	<primitive: 'Behavior.sharedVariable'>
	^ self primitiveFailed
]

{ #category : 'traits' }
ClassDescription >> traitComposition [

	^ TraitComposition source: self traitCompositionSource
]

{ #category : 'traits' }
ClassDescription >> traitCompositionSource [

	<primitive: 'Behavior.composition'>
	^ self primitiveFailed
]

{ #category : 'traits' }
ClassDescription >> traitCompositionString [

	^ self traitComposition printString
]

{ #category : 'traits' }
ClassDescription >> traitUsers [

	<primitive: 'Behavior.traitUsers'>
	^ self primitiveFailed
]

{ #category : 'traits' }
ClassDescription >> traits [

	<primitive: 'Behavior.traits'>
	^ self primitiveFailed
]

{ #category : 'traits' }
ClassDescription >> users [

	<primitive: 'Behavior.traitUsers'>
	^ self primitiveFailed
]
