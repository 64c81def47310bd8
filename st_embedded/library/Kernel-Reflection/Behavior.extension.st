Extension { #name : 'Behavior' }

{ #category : '*Kernel-Reflection-methods' }
Behavior >> >> selector [

	^ self compiledMethodAt: selector
]

{ #category : '*Kernel-Reflection-slots' }
Behavior >> allInstVarNames [

	<primitive: 'Behavior.allSlots'>
	^ self primitiveFailed
]

{ #category : '*Kernel-Reflection-methods' }
Behavior >> allMethods [

	^ self allSelectors asArray collect: [ :each | self lookupSelector: each ]
]

{ #category : '*Kernel-Reflection-methods' }
Behavior >> allSelectors [

	^ (self lineage flatCollect: [ :each | each selectors ]) asSet
]

{ #category : '*Kernel-Reflection-slots' }
Behavior >> allSlots [

	^ self allInstVarNames collect: [ :each | InstanceVariableSlot named: each ]
]

{ #category : '*Kernel-Reflection-methods' }
Behavior >> compiledMethodAt: selector [

	^ self compiledMethodAt: selector ifAbsent: [ KeyNotFound signalFor: selector ]
]

{ #category : '*Kernel-Reflection-methods' }
Behavior >> compiledMethodAt: selector ifAbsent: aBlock [

	^ (self methodOrNilAt: selector) ifNil: [ aBlock value ]
]

{ #category : '*Kernel-Reflection-methods' }
Behavior >> compiledMethodAt: selector ifPresent: aBlock [

	^ (self methodOrNilAt: selector) ifNotNil: aBlock
]

{ #category : '*Kernel-Reflection-methods' }
Behavior >> compiledMethodAt: selector ifPresent: aBlock ifAbsent: absentBlock [

	^ (self methodOrNilAt: selector) ifNil: absentBlock ifNotNil: aBlock
]

{ #category : '*Kernel-Reflection-slots' }
Behavior >> hasSlotNamed: name [

	^ self allInstVarNames includes: name asSymbol
]

{ #category : '*Kernel-Reflection-slots' }
Behavior >> indexOfSlotNamed: name [

	^ self allInstVarNames indexOf: name asSymbol ifAbsent: [ InstanceVariableNotFound signal: name asString , ' not found' ]
]

{ #category : '*Kernel-Reflection-slots' }
Behavior >> instSize [

	^ self allInstVarNames size
]

{ #category : '*Kernel-Reflection-slots' }
Behavior >> instVarNames [
	"With those that my traits bring."

	^ self allInstVarNames allButFirst: (self superclass ifNil: [ 0 ] ifNotNil: [ :class | class instSize ])
]

{ #category : '*Kernel-Reflection-slots' }
Behavior >> layoutName [
	"#fixed, #pointers or #bytes."

	<primitive: 'Behavior.layout'>
	^ self primitiveFailed
]

{ #category : '*Kernel-Reflection-methods' }
Behavior >> localMethods [

	<primitive: 'Behavior.localMethods'>
	^ self primitiveFailed
]

{ #category : '*Kernel-Reflection-methods' }
Behavior >> localSelectors [

	^ self localMethods collect: [ :each | each selector ]
]

{ #category : '*Kernel-Reflection-slots' }
Behavior >> localSlotNames [

	<primitive: 'Behavior.ownSlots'>
	^ self primitiveFailed
]

{ #category : '*Kernel-Reflection-slots' }
Behavior >> localSlots [

	^ self localSlotNames collect: [ :each | InstanceVariableSlot named: each ]
]

{ #category : '*Kernel-Reflection-methods' }
Behavior >> lookupSelector: selector [

	<primitive: 'Behavior.lookup'>
	^ nil
]

{ #category : '*Kernel-Reflection-methods' }
Behavior >> methodDict [

	^ Dictionary newFrom: (self methods collect: [ :each | each selector -> each ])
]

{ #category : '*Kernel-Reflection-methods' }
Behavior >> methodNamed: selector [

	^ self compiledMethodAt: selector
]

{ #category : '*Kernel-Reflection-methods' }
Behavior >> methodOrNilAt: selector [

	<primitive: 'Behavior.methodAt'>
	^ nil
]

{ #category : '*Kernel-Reflection-methods' }
Behavior >> methods [

	<primitive: 'Behavior.methods'>
	^ self primitiveFailed
]

{ #category : '*Kernel-Reflection-methods' }
Behavior >> methodsDo: aBlock [

	self methods do: aBlock
]

{ #category : '*Kernel-Reflection-methods' }
Behavior >> pragmas [

	^ self methods flatCollect: [ :each | each pragmas ]
]

{ #category : '*Kernel-Reflection-methods' }
Behavior >> selectors [

	<primitive: 'Behavior.selectors'>
	^ self primitiveFailed
]

{ #category : '*Kernel-Reflection-methods' }
Behavior >> selectorsAndMethodsDo: aBlock [

	self methods do: [ :each | aBlock value: each selector value: each ]
]

{ #category : '*Kernel-Reflection-methods' }
Behavior >> selectorsDo: aBlock [

	self selectors do: aBlock
]

{ #category : '*Kernel-Reflection-slots' }
Behavior >> slotNamed: name [

	^ self allSlots at: (self indexOfSlotNamed: name)
]

{ #category : '*Kernel-Reflection-slots' }
Behavior >> slotNames [

	^ self instVarNames
]

{ #category : '*Kernel-Reflection-slots' }
Behavior >> slots [

	^ self instVarNames collect: [ :each | InstanceVariableSlot named: each ]
]

{ #category : '*Kernel-Reflection-methods' }
Behavior >> sourceCodeAt: selector [

	^ (self >> selector) sourceCode
]

{ #category : '*Kernel-Reflection-methods' }
Behavior >> whichClassIncludesSelector: selector [

	^ (self lookupSelector: selector) ifNotNil: [ :method | method methodClass ]
]
