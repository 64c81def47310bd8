"
A method, or a script that was compiled to be evaluated. I keep my source as it was given, and get my instructions when they are first needed.
"
Class {
	#name : 'CompiledMethod',
	#superclass : 'CompiledCode',
	#category : 'Kernel-Methods',
	#package : 'Kernel-Methods'
}

{ #category : 'probes' }
CompiledMethod class >> noteClassesIn: someMethods [
	"For #takeNotedClasses. They replace the methods that noted classes until now."

	<primitive: 'Code.noteClasses'>
	^ self primitiveFailed
]

{ #category : 'probes' }
CompiledMethod class >> takeNotedCalls [
	"Since the last time. Each is an Array of the mark, the process, and the receiver with the arguments."

	<primitive: 'Code.takeCalls'>
	^ self primitiveFailed
]

{ #category : 'probes' }
CompiledMethod class >> takeNotedClasses [
	"Each is an Array of a method that has run, and the pairs of a place and a class's name that are new for it."

	<primitive: 'Code.takeClasses'>
	^ self primitiveFailed
]

{ #category : 'literals' }
CompiledMethod >> allLiterals [

	<primitive: 'Code.literals'>
	^ self primitiveFailed
]

{ #category : 'organization' }
CompiledMethod >> basicProtocolName: aString [

	<primitive: 'Code.setProtocol'>
	^ self primitiveFailed
]

{ #category : 'probes' }
CompiledMethod >> beTraced: aBoolean [
	"Whether my frames report to the recorder, while there is one."

	<primitive: 'Code.setTraced'>
	^ self primitiveFailed
]

{ #category : 'literals' }
CompiledMethod >> hasLiteral: aLiteral [

	<primitive: 'Code.refersTo'>
	^ self primitiveFailed
]

{ #category : 'pragmas' }
CompiledMethod >> hasPragmaNamed: aSymbol [

	^ (self pragmaAt: aSymbol) isNotNil
]

{ #category : 'literals' }
CompiledMethod >> hasSelector: aSymbol [

	<primitive: 'Code.refersTo'>
	^ self primitiveFailed
]

{ #category : 'testing' }
CompiledMethod >> isAbstract [

	^ self sendsSelector: #subclassResponsibility
]

{ #category : 'testing' }
CompiledMethod >> isClassSide [

	^ self methodClass isClassSide
]

{ #category : 'testing' }
CompiledMethod >> isCompiledMethod [

	^ true
]

{ #category : 'testing' }
CompiledMethod >> isDoIt [

	<primitive: 'Code.isScript'>
	^ self primitiveFailed
]

{ #category : 'testing' }
CompiledMethod >> isExtension [

	^ self protocolName beginsWith: '*'
]

{ #category : 'testing' }
CompiledMethod >> isFromTrait [

	^ self origin ~~ self methodClass
]

{ #category : 'testing' }
CompiledMethod >> isInstalled [

	^ (self methodClass compiledMethodAt: self selector ifAbsent: [ nil ]) == self
]

{ #category : 'testing' }
CompiledMethod >> isPrimitive [

	<primitive: 'Code.isPrimitive'>
	^ self primitiveFailed
]

{ #category : 'testing' }
CompiledMethod >> isQuick [

	<primitive: 'Code.isQuick'>
	^ self primitiveFailed
]

{ #category : 'literals' }
CompiledMethod >> literals [

	<primitive: 'Code.literals'>
	^ self primitiveFailed
]

{ #category : 'literals' }
CompiledMethod >> messages [

	^ self sentSelectors asSet
]

{ #category : 'accessing' }
CompiledMethod >> methodClass [

	<primitive: 'Code.owner'>
	^ self primitiveFailed
]

{ #category : 'accessing' }
CompiledMethod >> name [

	^ self printString
]

{ #category : 'probes' }
CompiledMethod >> noteCallsAs: aMarkOrNil once: aBoolean [
	"For #takeNotedCalls. With aBoolean, only the first call after each take is noted."

	<primitive: 'Code.noteCalls'>
	^ self primitiveFailed
]

{ #category : 'accessing' }
CompiledMethod >> origin [

	<primitive: 'Code.origin'>
	^ self primitiveFailed
]

{ #category : 'accessing' }
CompiledMethod >> originMethod [

	^ self origin compiledMethodAt: self selector ifAbsent: [ self ]
]

{ #category : 'source' }
CompiledMethod >> outline [
	"My syntax tree. A node is an Array of its kind, first and last position, name and children."

	<primitive: 'Code.outline'>
	^ self primitiveFailed
]

{ #category : 'organization' }
CompiledMethod >> package [

	self isDoIt ifTrue: [ ^ nil ].
	^ self isExtension
		ifTrue: [ Package named: (Package nameForProtocol: self protocolName) ]
		ifFalse: [ self origin package ]
]

{ #category : 'organization' }
CompiledMethod >> packageName [

	^ self package name
]

{ #category : 'pragmas' }
CompiledMethod >> pragmaAt: aSymbol [

	^ self pragmas detect: [ :each | each selector == aSymbol ] ifNone: [ nil ]
]

{ #category : 'pragmas' }
CompiledMethod >> pragmaParts [

	<primitive: 'Code.pragmas'>
	^ self primitiveFailed
]

{ #category : 'pragmas' }
CompiledMethod >> pragmas [

	^ self pragmaParts collect: [ :parts | Pragma selector: parts first arguments: parts last method: self ]
]

{ #category : 'printing' }
CompiledMethod >> printOn: aStream [

	aStream nextPutAll: self methodClass name; nextPutAll: '>>#'; nextPutAll: self selector
]

{ #category : 'accessing' }
CompiledMethod >> propertyAt: key ifAbsent: aBlock [

	<primitive: 'Code.property'>
	^ aBlock value
]

{ #category : 'accessing' }
CompiledMethod >> propertyAt: key put: value [

	<primitive: 'Code.setProperty'>
	^ self primitiveFailed
]

{ #category : 'organization' }
CompiledMethod >> protocol [

	^ Protocol named: self protocolName in: self methodClass
]

{ #category : 'organization' }
CompiledMethod >> protocol: aProtocol [

	self methodClass classify: self selector under: aProtocol
]

{ #category : 'organization' }
CompiledMethod >> protocolName [

	<primitive: 'Code.protocol'>
	^ self primitiveFailed
]

{ #category : 'literals' }
CompiledMethod >> readsSlotNamed: name [

	^ self withAllBlocks anySatisfy: [ :code | (code pcsAccessingSlot: name storing: false) notEmpty ]
]

{ #category : 'literals' }
CompiledMethod >> refersToLiteral: aLiteral [

	<primitive: 'Code.refersTo'>
	^ self primitiveFailed
]

{ #category : 'organization' }
CompiledMethod >> removeFromSystem [

	self methodClass removeSelector: self selector
]

{ #category : 'accessing' }
CompiledMethod >> selector [

	<primitive: 'Code.selector'>
	^ self primitiveFailed
]

{ #category : 'literals' }
CompiledMethod >> sendsSelector: aSymbol [

	^ (self hasSelector: aSymbol) and: [ self messages includes: aSymbol ]
]

{ #category : 'literals' }
CompiledMethod >> sentSelectors [

	^ self withAllBlocks flatCollect: [ :code | code sendSites collect: [ :site | site last ] ]
]

{ #category : 'accessing' }
CompiledMethod >> sourceCode [

	<primitive: 'Code.source'>
	^ self primitiveFailed
]

{ #category : 'literals' }
CompiledMethod >> undeclaredReferences [

	^ self variableReferences reject: [ :each | each first isDeclared ]
]

{ #category : 'literals' }
CompiledMethod >> usesUndeclareds [

	^ self undeclaredReferences notEmpty
]

{ #category : 'evaluating' }
CompiledMethod >> valueWithReceiver: receiver [

	^ self valueWithReceiver: receiver arguments: #()
]

{ #category : 'evaluating' }
CompiledMethod >> valueWithReceiver: receiver arguments: anArray [

	^ receiver withArgs: anArray executeMethod: self
]

{ #category : 'literals' }
CompiledMethod >> variableReferences [
	"For each use of a shared or undeclared variable: the variable, its first and last position, and whether it is assigned."

	<primitive: 'Code.references'>
	^ self primitiveFailed
]

{ #category : 'literals' }
CompiledMethod >> writesSlotNamed: name [

	^ self withAllBlocks anySatisfy: [ :code | (code pcsAccessingSlot: name storing: true) notEmpty ]
]
