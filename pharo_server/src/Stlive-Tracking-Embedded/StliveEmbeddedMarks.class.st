"
I have the runtime note the calls, and pass them on to the marks when those are asked.
"
Class {
	#name : 'StliveEmbeddedMarks',
	#superclass : 'StliveMarks',
	#category : 'Stlive-Tracking-Embedded',
	#package : 'Stlive-Tracking-Embedded'
}

{ #category : 'hitting' }
StliveEmbeddedMarks >> drainInto: aTrace [

	self passCalls: true.
	super drainInto: aTrace
]

{ #category : 'initialization' }
StliveEmbeddedMarks >> findLooks [

	self mark: (self methodsNamed: #( #localMethods #lookupSelector: #methodOrNilAt: #methods #selectors #comment #classVariables #sharedVariableNamed: ) of: Class) as: #code.
	self mark: (self methodsNamed: #( #respondsTo: ) of: Object) as: #code.
	self mark: (self methodsNamed: #( #subclasses #family ) of: Class) as: #subclasses.
	self mark: (self methodsNamed: #( #traitUsers #users ) of: Class) as: #globals.
	self mark: (self methodsNamed: #( #globals #organization ) of: SmalltalkImage) as: #globals.
	self mark: (self methodsNamed: #( #allImplementorsOf: #allReferencesTo: ) of: SystemNavigation) as: #globals.
	self mark: (self methodsNamed: #( #classesOf: #extensionMethodsOf: ) of: Package) as: #globals.
	self mark: (self methodsNamed: #( #packageNames ) of: PackageOrganizer) as: #globals.
	self mark: { Object >> #doesNotUnderstand:. ProtoObject >> #doesNotUnderstand: } as: #notUnderstood.
	self mark: (self methodsNamed: #( #run:on:with: ) of: FileReference) as: #read
]

{ #category : 'hitting' }
StliveEmbeddedMarks >> forgetLooks [

	self passCalls: false
]

{ #category : 'instrumenting' }
StliveEmbeddedMarks >> lift [

	self marksDo: [ :each | each method noteCallsAs: nil once: false ].
	self marksDo: [ :each | each method isInstalled ifFalse: [ self lose: each ] ]
]

{ #category : 'private' }
StliveEmbeddedMarks >> methodsNamed: someSelectors of: aClass [

	^ someSelectors collect: [ :each | aClass lookupSelector: each ]
]

{ #category : 'private' }
StliveEmbeddedMarks >> passCalls: withLooks [

	CompiledMethod takeNotedCalls do: [ :call |
		| mark |
		mark := call at: 1.
		mark class == StliveMethodMark
			ifTrue: [ mark value: nil ]
			ifFalse: [
				(withLooks and: [ (self hearsAsGuard: (call at: 2)) or: [ (StliveExecution current valueOf: StliveRole in: (call at: 2)) ~~ #server ] ]) ifTrue: [
					self passLook: mark operands: (call at: 3) ] ] ]
]

{ #category : 'private' }
StliveEmbeddedMarks >> passLook: aMark operands: anArray [

	aMark selector == #respondsTo: ifTrue: [ ^ anArray first class withAllSuperclasses do: [ :each | aMark note: each ] ].
	aMark selector == #lookupSelector: ifTrue: [ ^ anArray first withAllSuperclasses do: [ :each | aMark note: each ] ].
	aMark kind == #read ifFalse: [ ^ aMark note: anArray first ].
	(#( 'read' 'list' 'size' ) includes: anArray second asString) ifTrue: [ aMark note: anArray third as: #read ].
	(#( 'exists' 'isFile' 'isDirectory' ) includes: anArray second asString) ifTrue: [ aMark note: anArray third as: #probe ].
	(#( 'write' 'append' 'truncate' 'touch' ) includes: anArray second asString) ifTrue: [ aMark note: anArray third as: #write ]
]

{ #category : 'instrumenting' }
StliveEmbeddedMarks >> put [

	lookMarks do: [ :each | each method noteCallsAs: each once: false ].
	methodMarks do: [ :each | each method noteCallsAs: each once: true ]
]
