"
On Pharo an object changes in two ways. A method of its class assigns a slot, so I rewrite those methods for the project's classes, its dependencies' too, and the library's collections, streams and other plain data. Or a primitive writes to it, so I wrap those primitives. Instances of all other classes are unknown in the past.

While a record grows, each full garbage collection would go through all of it. So I let the heap grow by the record's limit before the next.
"
Class {
	#name : 'StlivePharoTracing',
	#superclass : 'StliveTracing',
	#instVars : [
		'tracer',
		'scriptTracer',
		'libraryTracer',
		'primitiveTracer',
		'primitives'
	],
	#category : 'Stlive-Recording-Pharo',
	#package : 'Stlive-Recording-Pharo'
}

{ #category : 'events' }
StlivePharoTracing >> aboutToReshape [
	"The code of old frames will change, and compiling its source again will give other instructions."

	| contexts |
	contexts := Context allInstances collect: [ :each | each compiledCode ] as: IdentitySet.
	StlivePharoBlockTraps allFullClosures do: [ :each | contexts add: each compiledBlock ].
	contexts do: [ :each | (each notNil and: [ (StlivePharoPcMap of: each) notNil ]) ifTrue: [ self resolve: each method ] ].
	super aboutToReshape
]

{ #category : 'objects' }
StlivePharoTracing >> canKnowInstancesOf: aClass [

	^ (super canKnowInstancesOf: aClass) and: [
		  aClass isEphemeronClass not and: [
			  aClass withAllSuperclasses noneSatisfy: [ :each | (tracer refused includes: each) or: [ libraryTracer refused includes: each ] ] ] ]
]

{ #category : 'events' }
StlivePharoTracing >> catchUp: aRecord [

	aRecord activationsDo: [ :activation |
		| context |
		context := activation context.
		(context notNil and: [ context isDead not ]) ifTrue: [
			1 to: (activation basicSize min: context size) do: [ :index |
				(activation at: index) == (context tempAt: index) ifFalse: [
					aRecord writer: nil.
					aRecord log add: (StliveSite kind: #switch) on: nil value: nil.
					activation assign: (StliveSite kind: #temp code: nil pc: nil index: index) value: (context tempAt: index) ] ] ] ].
	recorder live: recorder live
]

{ #category : 'objects' }
StlivePharoTracing >> classesToTrack [

	| found |
	found := IdentitySet new.
	#( #Collection #Stream #Magnitude #LookupKey #LiteralVariable #Link #DoubleLink #DoubleLinkedList #SetElement #CollectionElement
	   #SharedQueue #Point #Rectangle #Exception #Message #MessageSend #Random #SortFunction #TimeZone #LocalTimeZone #Path ) do: [ :name |
		Smalltalk globals at: name ifPresent: [ :root | found addAll: root withAllSubclasses; addAll: root allSuperclasses ] ].
	StliveOrigins current projectClassesDo: [ :class |
		class isTrait ifFalse: [
			class withAllSuperclasses do: [ :each |
				found add: each.
				each class instSize > Object class instSize ifTrue: [ found add: each class ] ] ] ].
	^ found reject: [ :each | (each includesBehavior: Number) or: [ (super canKnowInstancesOf: each) not ] ]
]

{ #category : 'instrumenting' }
StlivePharoTracing >> install [

	{ tracer. libraryTracer. primitiveTracer } do: [ :each | each forgetOldVariants ].
	super install.
	self rewriteOldBlocks
]

{ #category : 'objects' }
StlivePharoTracing >> isInForeignHands: anObject [
	"FFI pins each buffer whose address it passes. Unpinning counts as a change of unknown extent."

	^ (StliveExecution current classOf: anObject) isBits and: [ anObject isPinnedInMemory ]
]

{ #category : 'private' }
StlivePharoTracing >> isWriter: aCompiledCode [

	aCompiledCode withAllBlocksDo: [ :each | self targetsOf: each on: nil do: [ :target | ^ true ] ].
	^ false
]

{ #category : 'private' }
StlivePharoTracing >> libraryMethodsDo: aBlock [
	"Those that may assign a slot of a tracked class, or a variable of a dependency. Some come twice, and some are the application's."

	self classesToTrack do: [ :class | class instSize > 0 ifTrue: [ class methodDict valuesDo: aBlock ] ].
	StliveOrigins current dependencyPackagesDo: [ :package |
		package extensionMethods do: aBlock.
		package definedClasses do: [ :class |
			class isTrait ifFalse: [
				class methodDict valuesDo: aBlock.
				class class methodDict valuesDo: aBlock ] ] ]
]

{ #category : 'events' }
StlivePharoTracing >> live: someRecords [
	"The ratio is that to the size of old space after the last collection, which is at least that of a small image."

	| wanted usual |
	super live: someRecords.
	usual := StliveStore at: 'heap growth ratio' ifAbsentPut: [ Smalltalk vm parameterAt: 55 ].
	wanted := (someRecords inject: 0 into: [ :sum :each | sum + each scale megabytes ]) * 1048576
	          / (StliveExecution current usedMemory - (Smalltalk vm parameterAt: 44) // 2 max: 16000000).
	Smalltalk vm parameterAt: 55 put: (usual max: wanted) asFloat
]

{ #category : 'initialization' }
StlivePharoTracing >> methodChanged: aMethod [

	(StlivePharoPrimitiveTracer wants: aMethod) ifTrue: [ primitives := nil ]
]

{ #category : 'objects' }
StlivePharoTracing >> objectsInOldFrames [

	| found |
	found := IdentitySet new.
	Process allSubInstancesDo: [ :process |
		((StliveExecution current valueOf: StliveRole in: process) == #server or: [
			 (StliveRuns current sessionOf: process) ifNil: [ false ] ifNotNil: [ :session | session isSuspended ] ]) ifFalse: [
			found addAll: (self objectsInOldFramesFrom: process suspendedContext) ] ].
	^ found
]

{ #category : 'accessing' }
StlivePharoTracing >> objectsInOldFramesFrom: aContext [

	| found |
	found := IdentitySet new.
	StliveStack from: aContext detectContext: [ :each |
		(StlivePharoPcMap of: each compiledCode) ifNil: [
			each compiledCode withAllBlocksDo: [ :code | self targetsOf: code on: each receiver do: [ :target | found add: target ] ] ].
		false ].
	^ found
]

{ #category : 'objects' }
StlivePharoTracing >> opaqueClassNames [
	"The virtual machine or a plugin writes to these, or they rely on writes that nothing interrupts."

	^ super opaqueClassNames
	  , #( #AtomicCollection #Bitmap #DeflateStream #ExternalAddress #Float32Array #Float64Array #InflateStream #ProcessList #ShortIntegerArray #SystemEnvironment
	       #WeakKeyDictionary #WeakSet #WeakValueDictionary )
]

{ #category : 'private' }
StlivePharoTracing >> primitives [

	^ primitives ifNil: [
		  primitives := OrderedCollection new.
		  Smalltalk globals allBehaviors do: [ :class |
			  class methodDict valuesDo: [ :each |
				  | original |
				  (each isCompiledMethod and: [ each primitive > 0 or: [ each class ~~ CompiledMethod ] ]) ifTrue: [
					  original := StlivePharoLinker originalOf: each.
					  ((StlivePharoPrimitiveTracer wants: original) and: [ (StliveOrigins current isServer: original) not ]) ifTrue: [
						  primitives add: original ] ] ] ].
		  primitives ]
]

{ #category : 'initialization' }
StlivePharoTracing >> recorderClass [

	^ StlivePharoRecorder
]

{ #category : 'private' }
StlivePharoTracing >> reportingCopyOf: aCompiledBlock among: rewrittenMethods [
	"nil if it needs none."

	| method |
	method := aCompiledBlock method.
	((StlivePharoPcMap of: aCompiledBlock) notNil or: [ method isInstalled ]) ifTrue: [ ^ nil ].
	((self isWriter: aCompiledBlock) and: [ StliveOrigins current isApplication: method ]) ifFalse: [ ^ nil ].
	(rewrittenMethods at: method ifAbsentPut: [ scriptTracer rewrite: method ]) ifNotNil: [ :new |
		new allBlocksDo: [ :each | (StlivePharoPcMap of: each) ifNotNil: [ :map | map base code == aCompiledBlock ifTrue: [ ^ each ] ] ] ].
	^ nil
]

{ #category : 'private' }
StlivePharoTracing >> resolve: aRewrittenMethod [

	aRewrittenMethod withAllBlocksDo: [ :each |
		(StlivePharoPcMap of: each) ifNotNil: [ :map | [ map base resolve ] on: Error do: [ :error | StliveServer current log: error description ] ] ]
]

{ #category : 'private' }
StlivePharoTracing >> rewriteOldBlocks [
	"Those of earlier scripts, and of methods that have been replaced, are in no installed method. They can still assign. Most closures are young garbage, which a scavenge takes away."

	| closures counterparts rewritten |
	Smalltalk garbageCollectMost.
	closures := FullBlockClosure allInstances.
	counterparts := IdentityDictionary new.
	rewritten := IdentityDictionary new.
	closures do: [ :each |
		each compiledBlock ifNotNil: [ :code |
			(counterparts includesKey: code) ifFalse: [ counterparts at: code put: (self reportingCopyOf: code among: rewritten) ].
			(counterparts at: code) ifNotNil: [ :new | StlivePharoBlockTraps codeOf: each put: new ] ] ]
]

{ #category : 'initialization' }
StlivePharoTracing >> setServer: aServer [

	super setServer: aServer.
	tracer := StlivePharoTracer for: recorder kind: #calls.
	scriptTracer := StlivePharoTracer for: recorder kind: #script.
	libraryTracer := StlivePharoTracer for: recorder kind: #library.
	primitiveTracer := StlivePharoPrimitiveTracer for: recorder kind: #library
]

{ #category : 'private' }
StlivePharoTracing >> targetsOf: aCompiledCode on: aReceiver do: aBlock [
	"The objects that its assignments change: aReceiver, and the bindings of variables."

	| pc extension |
	pc := aCompiledCode initialPC.
	extension := 0.
	[ pc <= aCompiledCode endPC ] whileTrue: [
		| byte |
		byte := aCompiledCode at: pc.
		((byte between: 200 and: 207) or: [ byte = 240 or: [ byte = 243 ] ]) ifTrue: [ aBlock value: aReceiver ].
		(byte = 241 or: [ byte = 244 ]) ifTrue: [ aBlock value: (aCompiledCode literalAt: extension * 256 + (aCompiledCode at: pc + 1) + 1) ].
		extension := byte = 224 ifTrue: [ aCompiledCode at: pc + 1 ] ifFalse: [ 0 ].
		pc := pc + (byte < 224 ifTrue: [ 1 ] ifFalse: [ byte < 248 ifTrue: [ 2 ] ifFalse: [ 3 ] ]) ]
]

{ #category : 'accessing' }
StlivePharoTracing >> tracer [

	^ tracer
]

{ #category : 'private' }
StlivePharoTracing >> tracerFor: aMethod [

	(StliveOrigins current isServer: aMethod) ifTrue: [ ^ nil ].
	(StlivePharoPrimitiveTracer wants: aMethod) ifTrue: [ ^ primitiveTracer ].
	^ (super tracerFor: aMethod) ifNil: [
		  (aMethod methodClass isTrait not and: [
			   (self isWriter: aMethod) and: [ (StliveOrigins current isBase: aMethod) not or: [ self classesToTrack includes: aMethod methodClass ] ] ])
			  ifTrue: [ libraryTracer ] ]
]

{ #category : 'accessing' }
StlivePharoTracing >> tracerOfChanges [

	^ scriptTracer
]

{ #category : 'private' }
StlivePharoTracing >> wishes [

	| wishes probes |
	wishes := super wishes.
	self libraryMethodsDo: [ :each |
		| others |
		others := wishes at: each ifAbsent: [ #(  ) ].
		((others includes: tracer) not and: [ each isCompiledMethod and: [ self isWriter: each ] ]) ifTrue: [
			wishes at: each put: (others copyWith: libraryTracer) ] ].
	probes := { primitiveTracer }.
	self primitives do: [ :each | wishes at: (each methodClass compiledMethodAt: each selector ifAbsent: [ each ]) put: probes ].
	^ wishes
]
