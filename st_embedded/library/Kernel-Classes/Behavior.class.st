"
What makes instances and holds their methods. The runtime keeps my state, so I have no slots.
"
Class {
	#name : 'Behavior',
	#superclass : 'Object',
	#category : 'Kernel-Classes',
	#package : 'Kernel-Classes'
}

{ #category : 'methods' }
Behavior >> >> selector [

	^ self compiledMethodAt: selector
]

{ #category : 'instance creation' }
Behavior >> adoptInstance: anObject [

	anObject changeClassTo: self
]

{ #category : 'slots' }
Behavior >> allInstVarNames [

	<primitive: 'Behavior.allSlots'>
	^ self primitiveFailed
]

{ #category : 'instances' }
Behavior >> allInstances [

	<primitive: 'Behavior.allInstances'>
	^ self primitiveFailed
]

{ #category : 'instances' }
Behavior >> allInstancesDo: aBlock [

	self allInstances do: aBlock
]

{ #category : 'methods' }
Behavior >> allMethods [

	^ self allSelectors asArray collect: [ :each | self lookupSelector: each ]
]

{ #category : 'methods' }
Behavior >> allSelectors [

	^ (self lineage flatCollect: [ :each | each selectors ]) asSet
]

{ #category : 'slots' }
Behavior >> allSlots [

	^ self allInstVarNames collect: [ :each | InstanceVariableSlot named: each ]
]

{ #category : 'instances' }
Behavior >> allSubInstances [

	^ self family flatCollect: [ :each | each allInstances ]
]

{ #category : 'instances' }
Behavior >> allSubInstancesDo: aBlock [

	self allSubInstances do: aBlock
]

{ #category : 'hierarchy' }
Behavior >> allSubclasses [

	^ self withAllSubclasses allButFirst
]

{ #category : 'hierarchy' }
Behavior >> allSubclassesDo: aBlock [

	self allSubclasses do: aBlock
]

{ #category : 'hierarchy' }
Behavior >> allSuperclasses [

	^ self withAllSuperclasses allButFirst
]

{ #category : 'hierarchy' }
Behavior >> allSuperclassesDo: aBlock [

	self allSuperclasses do: aBlock
]

{ #category : 'instance creation' }
Behavior >> basicNew [

	<primitive: 'Behavior.new'>
	^ self primitiveFailed
]

{ #category : 'instance creation' }
Behavior >> basicNew: size [

	<primitive: 'Behavior.newWithSize'>
	self isVariable ifFalse: [ ^ self error: self name , ' cannot have variable sized instances' ].
	^ self primitiveFailed
]

{ #category : 'testing' }
Behavior >> canUnderstand: selector [

	^ (self lookupSelector: selector) isNotNil
]

{ #category : 'accessing' }
Behavior >> classSide [

	^ self instanceSide class
]

{ #category : 'methods' }
Behavior >> compiledMethodAt: selector [

	^ self compiledMethodAt: selector ifAbsent: [ KeyNotFound signalFor: selector ]
]

{ #category : 'methods' }
Behavior >> compiledMethodAt: selector ifAbsent: aBlock [

	^ (self methodOrNilAt: selector) ifNil: [ aBlock value ]
]

{ #category : 'methods' }
Behavior >> compiledMethodAt: selector ifPresent: aBlock [

	^ (self methodOrNilAt: selector) ifNotNil: aBlock
]

{ #category : 'methods' }
Behavior >> compiledMethodAt: selector ifPresent: aBlock ifAbsent: absentBlock [

	^ (self methodOrNilAt: selector) ifNil: absentBlock ifNotNil: aBlock
]

{ #category : 'accessing' }
Behavior >> environment [

	^ Smalltalk globals
]

{ #category : 'hierarchy' }
Behavior >> family [

	<primitive: 'Behavior.family'>
	^ self primitiveFailed
]

{ #category : 'slots' }
Behavior >> hasSlotNamed: name [

	^ self allInstVarNames includes: name asSymbol
]

{ #category : 'hierarchy' }
Behavior >> includesBehavior: aClass [

	^ self == aClass or: [ self inheritsFrom: aClass ]
]

{ #category : 'testing' }
Behavior >> includesLocalSelector: selector [

	^ (self methodOrNilAt: selector) ifNil: [ false ] ifNotNil: [ :method | method isFromTrait not ]
]

{ #category : 'testing' }
Behavior >> includesSelector: selector [

	^ (self methodOrNilAt: selector) isNotNil
]

{ #category : 'slots' }
Behavior >> indexOfSlotNamed: name [

	^ self allInstVarNames indexOf: name asSymbol ifAbsent: [ InstanceVariableNotFound signal: name , ' not found' ]
]

{ #category : 'hierarchy' }
Behavior >> inheritsFrom: aClass [

	<primitive: 'Behavior.inheritsFrom'>
	^ self primitiveFailed
]

{ #category : 'slots' }
Behavior >> instSize [

	^ self allInstVarNames size
]

{ #category : 'slots' }
Behavior >> instVarNames [
	"With those that my traits bring."

	^ self allInstVarNames allButFirst: (self superclass ifNil: [ 0 ] ifNotNil: [ :class | class instSize ])
]

{ #category : 'instances' }
Behavior >> instanceCount [

	^ self allInstances size
]

{ #category : 'accessing' }
Behavior >> instanceSide [

	<primitive: 'Behavior.instanceSide'>
	^ self primitiveFailed
]

{ #category : 'testing' }
Behavior >> isAbstract [

	^ false
]

{ #category : 'testing' }
Behavior >> isAnonymous [

	^ false
]

{ #category : 'testing' }
Behavior >> isBehavior [

	^ true
]

{ #category : 'testing' }
Behavior >> isBits [

	^ self isBytes
]

{ #category : 'testing' }
Behavior >> isBytes [

	^ self layoutName == #bytes or: [ self includesBehavior: String ]
]

{ #category : 'testing' }
Behavior >> isClassSide [

	^ self isMeta
]

{ #category : 'testing' }
Behavior >> isFixed [

	^ self isVariable not
]

{ #category : 'testing' }
Behavior >> isInstanceSide [

	^ self isMeta not
]

{ #category : 'testing' }
Behavior >> isMeta [

	^ self ~~ self instanceSide
]

{ #category : 'testing' }
Behavior >> isObsolete [

	^ self name beginsWith: 'AnObsolete'
]

{ #category : 'testing' }
Behavior >> isPointers [

	^ self isBits not
]

{ #category : 'testing' }
Behavior >> isSelfEvaluating [

	^ self isObsolete not
]

{ #category : 'testing' }
Behavior >> isTrait [

	<primitive: 'Behavior.isTrait'>
	^ self primitiveFailed
]

{ #category : 'testing' }
Behavior >> isVariable [

	^ self layoutName ~~ #fixed or: [ self includesBehavior: String ]
]

{ #category : 'testing' }
Behavior >> isWeak [

	^ false
]

{ #category : 'slots' }
Behavior >> layoutName [
	"#fixed, #pointers or #bytes."

	<primitive: 'Behavior.layout'>
	^ self primitiveFailed
]

{ #category : 'hierarchy' }
Behavior >> lineage [

	<primitive: 'Behavior.lineage'>
	^ self primitiveFailed
]

{ #category : 'methods' }
Behavior >> localMethods [

	<primitive: 'Behavior.localMethods'>
	^ self primitiveFailed
]

{ #category : 'methods' }
Behavior >> localSelectors [

	^ self localMethods collect: [ :each | each selector ]
]

{ #category : 'slots' }
Behavior >> localSlotNames [

	<primitive: 'Behavior.ownSlots'>
	^ self primitiveFailed
]

{ #category : 'slots' }
Behavior >> localSlots [

	^ self localSlotNames collect: [ :each | InstanceVariableSlot named: each ]
]

{ #category : 'methods' }
Behavior >> lookupSelector: selector [

	<primitive: 'Behavior.lookup'>
	^ nil
]

{ #category : 'methods' }
Behavior >> methodDict [

	^ Dictionary newFrom: (self methods collect: [ :each | each selector -> each ])
]

{ #category : 'methods' }
Behavior >> methodNamed: selector [

	^ self compiledMethodAt: selector
]

{ #category : 'methods' }
Behavior >> methodOrNilAt: selector [

	<primitive: 'Behavior.methodAt'>
	^ nil
]

{ #category : 'methods' }
Behavior >> methods [

	<primitive: 'Behavior.methods'>
	^ self primitiveFailed
]

{ #category : 'methods' }
Behavior >> methodsDo: aBlock [

	self methods do: aBlock
]

{ #category : 'accessing' }
Behavior >> name [

	<primitive: 'Behavior.name'>
	^ self primitiveFailed
]

{ #category : 'instance creation' }
Behavior >> new [

	^ self basicNew initialize
]

{ #category : 'instance creation' }
Behavior >> new: size [

	^ (self basicNew: size) initialize
]

{ #category : 'methods' }
Behavior >> pragmas [

	^ self methods flatCollect: [ :each | each pragmas ]
]

{ #category : 'printing' }
Behavior >> printOn: aStream [

	aStream nextPutAll: self name
]

{ #category : 'methods' }
Behavior >> selectors [

	<primitive: 'Behavior.selectors'>
	^ self primitiveFailed
]

{ #category : 'methods' }
Behavior >> selectorsAndMethodsDo: aBlock [

	self methods do: [ :each | aBlock value: each selector value: each ]
]

{ #category : 'methods' }
Behavior >> selectorsDo: aBlock [

	self selectors do: aBlock
]

{ #category : 'slots' }
Behavior >> slotNamed: name [

	^ self allSlots at: (self indexOfSlotNamed: name)
]

{ #category : 'slots' }
Behavior >> slotNames [

	^ self instVarNames
]

{ #category : 'slots' }
Behavior >> slots [

	^ self instVarNames collect: [ :each | InstanceVariableSlot named: each ]
]

{ #category : 'instances' }
Behavior >> someInstance [

	^ self allInstances at: 1 ifAbsent: [ nil ]
]

{ #category : 'methods' }
Behavior >> sourceCodeAt: selector [

	^ (self >> selector) sourceCode
]

{ #category : 'hierarchy' }
Behavior >> subclasses [

	<primitive: 'Behavior.subclasses'>
	^ self primitiveFailed
]

{ #category : 'hierarchy' }
Behavior >> subclassesDo: aBlock [

	self subclasses do: aBlock
]

{ #category : 'hierarchy' }
Behavior >> superclass [

	<primitive: 'Behavior.superclass'>
	^ self primitiveFailed
]

{ #category : 'methods' }
Behavior >> whichClassIncludesSelector: selector [

	^ (self lookupSelector: selector) ifNotNil: [ :method | method methodClass ]
]

{ #category : 'hierarchy' }
Behavior >> withAllSubclasses [

	^ self family asOrderedCollection
]

{ #category : 'hierarchy' }
Behavior >> withAllSubclassesDo: aBlock [

	self family do: aBlock
]

{ #category : 'hierarchy' }
Behavior >> withAllSuperclasses [

	^ self lineage asOrderedCollection
]

{ #category : 'hierarchy' }
Behavior >> withAllSuperclassesDo: aBlock [

	self lineage do: aBlock
]
