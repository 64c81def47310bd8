"
I compile on the embedded runtime. Its probes go into a method in place, so they also fire in frames that are already running.
"
Class {
	#name : 'StliveEmbeddedCompiler',
	#superclass : 'StliveCompiler',
	#category : 'Stlive-Server-Embedded',
	#package : 'Stlive-Server-Embedded'
}

{ #category : 'contexts' }
StliveEmbeddedCompiler >> codeMapOf: aCompiledCode [

	| map |
	map := StliveCodeMap new.
	aCompiledCode statementStarts do: [ :each | each last ifFalse: [ map statementAt: each first put: (each second to: each third) ] ].
	aCompiledCode sendSites do: [ :each | map sendAt: each first put: each second range: (aCompiledCode rangeForPC: each first) ].
	^ map
]

{ #category : 'scripts' }
StliveEmbeddedCompiler >> compileScript: aString receiver: anObject context: aContextOrNil variables: aBlock [

	| compiler method uses bindings |
	compiler := OpalCompiler new source: aString; isScripting: true; permitUndeclared: true; receiver: anObject; context: aContextOrNil.
	compiler failBlock: [ :error | StliveError compileError: error messageText at: error position ].
	method := compiler compile.
	uses := method undeclaredReferences.
	bindings := uses collect: [ :use |
		aBlock value: use first name value: (uses anySatisfy: [ :each | each first == use first and: [ each last ] ]) value: use second ].
	bindings := bindings copyWithout: nil.
	^ bindings ifEmpty: [ method ] ifNotEmpty: [ compiler bindings: bindings; compile ]
]

{ #category : 'code' }
StliveEmbeddedCompiler >> copiesOf: aMethod [

	aMethod methodClass isTrait ifFalse: [ ^ { aMethod } ].
	^ aMethod methodClass traitUsers flatCollect: [ :user |
		(user methods select: [ :each | each origin == aMethod origin and: [ each sourceCode = aMethod sourceCode ] ])
			flatCollect: [ :each | self copiesOf: each ] ]
]

{ #category : 'code' }
StliveEmbeddedCompiler >> isPrimitive: aMethod [

	^ aMethod isPrimitive
]

{ #category : 'code' }
StliveEmbeddedCompiler >> methodsWriting: aSlotName in: aClass [

	^ (aClass withAllSuperclasses select: [ :each | each hasSlotNamed: aSlotName ])
		flatCollect: [ :class | class methods select: [ :each | each writesSlotNamed: aSlotName ] ]
]

{ #category : 'scripts' }
StliveEmbeddedCompiler >> newBindingNamed: aSymbol [

	^ LiteralVariable named: aSymbol
]

{ #category : 'code' }
StliveEmbeddedCompiler >> packageNames [

	^ PackageOrganizer default packageNames
]

{ #category : 'probes' }
StliveEmbeddedCompiler >> probesIn: aMethod [

	^ aMethod propertyAt: #stliveProbes ifAbsent: [ #(  ) ]
]

{ #category : 'probes' }
StliveEmbeddedCompiler >> setProbes: someProbes in: aMethod [
	"Looking at a method's instructions compiles it, so that is left out where there are only rewriters."

	| old |
	old := self probesIn: aMethod.
	old do: [ :each | (each isKindOf: StliveRewriter) ifTrue: [ each removeFrom: aMethod ] ].
	(old allSatisfy: [ :each | each isKindOf: StliveRewriter ]) ifFalse: [
		aMethod withAllBlocks do: [ :code | code probes do: [ :site | site removeAll: old ] ] ].
	someProbes do: [ :probe |
		(probe isKindOf: StliveRewriter)
			ifTrue: [ probe applyTo: aMethod ]
			ifFalse: [ (self sitesFor: probe in: aMethod) do: [ :site | site add: probe ] ] ].
	aMethod propertyAt: #stliveProbes put: someProbes.
	^ aMethod
]

{ #category : 'probes' }
StliveEmbeddedCompiler >> sitesFor: aProbe in: aMethod [

	aProbe slotName ifNotNil: [ :name |
		^ aMethod withAllBlocks flatCollect: [ :code |
			(code pcsAccessingSlot: name storing: true) collect: [ :pc | StliveEmbeddedSite in: code at: pc after: true ] ] ].
	aMethod withAllBlocks do: [ :code |
		code statementStarts do: [ :each |
			each second = aProbe range first ifTrue: [ ^ { StliveEmbeddedSite in: code at: each first after: false } ] ] ].
	^ { StliveEmbeddedSite in: aMethod at: aMethod initialPC after: false }
]

{ #category : 'code' }
StliveEmbeddedCompiler >> statementsIn: aMethod [

	^ ((aMethod withAllBlocks flatCollect: [ :code | code statementStarts ]) collect: [ :each | each second to: each third ])
		sorted: [ :a :b | a first <= b first ]
]

{ #category : 'code' }
StliveEmbeddedCompiler >> unsubscribe: aSubscriber [

	SystemAnnouncer uniqueInstance unsubscribe: aSubscriber
]

{ #category : 'code' }
StliveEmbeddedCompiler >> whenCodeChangesDo: aBlock for: aSubscriber [

	SystemAnnouncer uniqueInstance when: SystemAnnouncement do: aBlock for: aSubscriber
]
