"
I run the server on the embedded runtime. Its probes go into a method in place, so they also fire in frames that are already running.
"
Class {
	#name : 'StliveEmbeddedPlatform',
	#superclass : 'StlivePlatform',
	#category : 'Stlive-Embedded',
	#package : 'Stlive-Embedded'
}

{ #category : 'objects' }
StliveEmbeddedPlatform >> classOf: anObject [

	^ thisContext objectClass: anObject
]

{ #category : 'contexts' }
StliveEmbeddedPlatform >> codeMapOf: aCompiledCode [

	| map |
	map := StliveCodeMap new.
	aCompiledCode statementStarts do: [ :each | each last ifFalse: [ map statementAt: each first put: (each second to: each third) ] ].
	aCompiledCode sendSites do: [ :each | map sendAt: each first put: each second range: (aCompiledCode rangeForPC: each first) ].
	^ map
]

{ #category : 'scripts' }
StliveEmbeddedPlatform >> compileScript: aString receiver: anObject context: aContextOrNil variables: aBlock [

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

{ #category : 'contexts' }
StliveEmbeddedPlatform >> contextFor: aMethod receiver: anObject arguments: anArray sender: aContext [

	^ Context sender: aContext receiver: anObject method: aMethod arguments: anArray
]

{ #category : 'contexts' }
StliveEmbeddedPlatform >> continueIn: aContext [

	aContext jump
]

{ #category : 'code' }
StliveEmbeddedPlatform >> copiesOf: aMethod [

	aMethod methodClass isTrait ifFalse: [ ^ { aMethod } ].
	^ aMethod methodClass traitUsers flatCollect: [ :user |
		(user methods select: [ :each | each origin == aMethod origin and: [ each sourceCode = aMethod sourceCode ] ])
			flatCollect: [ :each | self copiesOf: each ] ]
]

{ #category : 'runtime' }
StliveEmbeddedPlatform >> environmentAt: aName [

	^ Smalltalk environmentVariableAt: aName
]

{ #category : 'contexts' }
StliveEmbeddedPlatform >> is: aProcess deeperThan: aNumber [

	^ aProcess suspendedContext ifNil: [ false ] ifNotNil: [ :top | (top senderAt: aNumber) notNil ]
]

{ #category : 'probes' }
StliveEmbeddedPlatform >> isAboutToAssign: aSlotName in: aContext [

	^ (aContext compiledCode pcsAccessingSlot: aSlotName storing: true) includes: aContext pc
]

{ #category : 'code' }
StliveEmbeddedPlatform >> isPrimitive: aMethod [

	^ aMethod isPrimitive
]

{ #category : 'runtime' }
StliveEmbeddedPlatform >> listenOn: aPort [

	^ StliveEmbeddedChannel on: (LoopbackSocket listenOn: aPort)
]

{ #category : 'contexts' }
StliveEmbeddedPlatform >> mayWait: aMethod [

	| class |
	class := aMethod methodClass.
	^ (class == Semaphore or: [ class == Process or: [ class == ProcessorScheduler ] ]) and: [ aMethod isPrimitive ]
]

{ #category : 'code' }
StliveEmbeddedPlatform >> methodsWriting: aSlotName in: aClass [

	^ (aClass withAllSuperclasses select: [ :each | each hasSlotNamed: aSlotName ])
		flatCollect: [ :class | class methods select: [ :each | each writesSlotNamed: aSlotName ] ]
]

{ #category : 'scripts' }
StliveEmbeddedPlatform >> newBindingNamed: aSymbol [

	^ LiteralVariable named: aSymbol
]

{ #category : 'code' }
StliveEmbeddedPlatform >> packageNames [

	^ PackageOrganizer default packageNames
]

{ #category : 'runtime' }
StliveEmbeddedPlatform >> prepareLaunchedImage [

	Smalltalk omitFromSnapshots: { StliveServer. StliveService. StliveTranscript. StliveRun. StliveSession }
]

{ #category : 'probes' }
StliveEmbeddedPlatform >> probesIn: aMethod [

	^ aMethod propertyAt: #stliveProbes ifAbsent: [ #(  ) ]
]

{ #category : 'runtime' }
StliveEmbeddedPlatform >> quit [

	Smalltalk snapshot: false andQuit: true
]

{ #category : 'contexts' }
StliveEmbeddedPlatform >> rangeOf: aContext [

	| bounds |
	bounds := aContext currentSourceBounds.
	^ (bounds at: 1) to: (bounds at: 2)
]

{ #category : 'runtime' }
StliveEmbeddedPlatform >> runtimeName [

	^ 'embedded'
]

{ #category : 'runtime' }
StliveEmbeddedPlatform >> saveImage [

	Smalltalk snapshot: true andQuit: false.
	^ true
]

{ #category : 'runtime' }
StliveEmbeddedPlatform >> sendUnhandledErrorsTo: aHandler [

	ErrorHandler defaultErrorHandler: aHandler
]

{ #category : 'probes' }
StliveEmbeddedPlatform >> setProbes: someProbes in: aMethod [

	aMethod withAllBlocks do: [ :code | code probes do: [ :site | site removeAll: (self probesIn: aMethod) ] ].
	someProbes do: [ :probe | (self sitesFor: probe in: aMethod) do: [ :site | site add: probe ] ].
	aMethod propertyAt: #stliveProbes put: someProbes.
	^ aMethod
]

{ #category : 'probes' }
StliveEmbeddedPlatform >> sitesFor: aProbe in: aMethod [

	aProbe slotName ifNotNil: [ :name |
		^ aMethod withAllBlocks flatCollect: [ :code |
			(code pcsAccessingSlot: name storing: true) collect: [ :pc | StliveEmbeddedSite in: code at: pc after: true ] ] ].
	aMethod withAllBlocks do: [ :code |
		code statementStarts do: [ :each |
			each second = aProbe range first ifTrue: [ ^ { StliveEmbeddedSite in: code at: each first after: false } ] ] ].
	^ { StliveEmbeddedSite in: aMethod at: aMethod initialPC after: false }
]

{ #category : 'objects' }
StliveEmbeddedPlatform >> slotNamed: aName of: anObject [

	^ thisContext object: anObject instVarAt: ((self classOf: anObject) indexOfSlotNamed: aName)
]

{ #category : 'objects' }
StliveEmbeddedPlatform >> slotNamed: aName of: anObject put: aValue [

	thisContext object: anObject instVarAt: ((self classOf: anObject) indexOfSlotNamed: aName) put: aValue
]

{ #category : 'code' }
StliveEmbeddedPlatform >> statementsIn: aMethod [

	^ ((aMethod withAllBlocks flatCollect: [ :code | code statementStarts ]) collect: [ :each | each second to: each third ])
		sorted: [ :a :b | a first <= b first ]
]

{ #category : 'contexts' }
StliveEmbeddedPlatform >> step: aContext entering: aBlock [

	| method operands |
	method := aContext methodToSend ifNil: [ ^ aContext step ].
	(method isQuick and: [ aBlock value: method ]) ifTrue: [
		^ self contextFor: method receiver: aContext skipSend first arguments: #(  ) sender: aContext ].
	(self mayWait: method) ifFalse: [ ^ aContext step ].
	operands := aContext skipSend.
	^ [ operands first withArgs: operands allButFirst executeMethod: method ] asContextWithSender: aContext
]

{ #category : 'probes' }
StliveEmbeddedPlatform >> trapBlocksOf: someMethods for: aStepper [

	^ StliveEmbeddedBlockTraps on: someMethods for: aStepper
]

{ #category : 'code' }
StliveEmbeddedPlatform >> unsubscribe: aSubscriber [

	SystemAnnouncer uniqueInstance unsubscribe: aSubscriber
]

{ #category : 'debugging' }
StliveEmbeddedPlatform >> valueOf: aProcessVariableClass in: aProcess [

	^ aProcess psValueAt: aProcessVariableClass soleInstance
]

{ #category : 'runtime' }
StliveEmbeddedPlatform >> version [

	^ 'embedded runtime'
]

{ #category : 'code' }
StliveEmbeddedPlatform >> whenCodeChangesDo: aBlock for: aSubscriber [

	SystemAnnouncer uniqueInstance when: SystemAnnouncement do: aBlock for: aSubscriber
]

{ #category : 'contexts' }
StliveEmbeddedPlatform >> whileStoppedBefore: aContext do: aBlock [
	"A breakpoint that is set meanwhile on this very statement is for the next time round."

	aBlock value.
	aContext passProbe
]
