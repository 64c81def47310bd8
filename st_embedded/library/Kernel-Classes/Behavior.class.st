"
What makes instances and holds their methods. The runtime keeps my state, so I have no slots.
"
Class {
	#name : 'Behavior',
	#superclass : 'Object',
	#category : 'Kernel-Classes',
	#package : 'Kernel-Classes'
}

{ #category : 'instance creation' }
Behavior >> adoptInstance: anObject [

	anObject changeClassTo: self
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
	self isVariable ifFalse: [ ^ self error: self name asString , ' cannot have variable sized instances' ].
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

{ #category : 'accessing' }
Behavior >> environment [

	^ Smalltalk globals
]

{ #category : 'hierarchy' }
Behavior >> family [

	<primitive: 'Behavior.family'>
	^ self primitiveFailed
]

{ #category : 'testing' }
Behavior >> hasSubclasses [

	^ self subclasses notEmpty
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

{ #category : 'hierarchy' }
Behavior >> inheritsFrom: aClass [

	<primitive: 'Behavior.inheritsFrom'>
	^ self primitiveFailed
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

{ #category : 'hierarchy' }
Behavior >> lineage [

	<primitive: 'Behavior.lineage'>
	^ self primitiveFailed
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

{ #category : 'printing' }
Behavior >> printOn: aStream [

	aStream nextPutAll: self name
]

{ #category : 'instances' }
Behavior >> someInstance [

	^ self allInstances at: 1 ifAbsent: [ nil ]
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
