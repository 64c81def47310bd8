"
`Smalltalk globals`: the classes and other global variables, by name.
"
Class {
	#name : 'SystemDictionary',
	#superclass : 'Object',
	#category : 'Kernel-System',
	#package : 'Kernel-System'
}

{ #category : 'classes' }
SystemDictionary >> allBehaviors [

	^ self allClassesAndTraits flatCollect: [ :each | { each. each class } ]
]

{ #category : 'classes' }
SystemDictionary >> allClasses [

	^ self allClassesAndTraits reject: [ :each | each isTrait ]
]

{ #category : 'classes' }
SystemDictionary >> allClassesAndTraits [

	<primitive: 'Behavior.allClasses'>
	^ self primitiveFailed
]

{ #category : 'classes' }
SystemDictionary >> allClassesDo: aBlock [

	self allClasses do: aBlock
]

{ #category : 'classes' }
SystemDictionary >> allTraits [

	^ self allClassesAndTraits select: [ :each | each isTrait ]
]

{ #category : 'accessing' }
SystemDictionary >> associationAt: name [

	^ (self bindingOf: name) ifNil: [ KeyNotFound signalFor: name ]
]

{ #category : 'accessing' }
SystemDictionary >> associations [

	<primitive: 'Globals.bindings'>
	^ self primitiveFailed
]

{ #category : 'accessing' }
SystemDictionary >> at: name [

	^ (self associationAt: name) read
]

{ #category : 'accessing' }
SystemDictionary >> at: name ifAbsent: aBlock [

	<primitive: 'Globals.at'>
	^ aBlock value
]

{ #category : 'accessing' }
SystemDictionary >> at: name ifAbsentPut: aBlock [

	^ self at: name ifAbsent: [ self at: name put: aBlock value ]
]

{ #category : 'accessing' }
SystemDictionary >> at: name ifPresent: aBlock [

	^ self at: name ifPresent: aBlock ifAbsent: [ nil ]
]

{ #category : 'accessing' }
SystemDictionary >> at: name ifPresent: aBlock ifAbsent: absentBlock [

	^ aBlock cull: (self at: name ifAbsent: [ ^ absentBlock value ])
]

{ #category : 'accessing' }
SystemDictionary >> at: name put: value [

	^ (self declare: name) write: value
]

{ #category : 'accessing' }
SystemDictionary >> bindingOf: name [

	<primitive: 'Globals.bindingOf'>
	^ nil
]

{ #category : 'classes' }
SystemDictionary >> classNamed: name [

	(name endsWith: ' class') ifTrue: [ ^ (self classNamed: (name allButLast: 6)) ifNotNil: [ :class | class class ] ].
	^ self at: name ifPresent: [ :value | value isBehavior ifTrue: [ value ] ]
]

{ #category : 'classes' }
SystemDictionary >> classNames [

	^ self allClasses collect: [ :each | each name ]
]

{ #category : 'private' }
SystemDictionary >> declare: name [

	<primitive: 'Globals.declare'>
	^ self primitiveFailed
]

{ #category : 'classes' }
SystemDictionary >> hasClassNamed: name [

	^ (self classNamed: name) isNotNil
]

{ #category : 'accessing' }
SystemDictionary >> includesKey: name [

	^ (self bindingOf: name) isNotNil
]

{ #category : 'accessing' }
SystemDictionary >> keys [

	^ self associations collect: [ :each | each name ]
]

{ #category : 'accessing' }
SystemDictionary >> keysAndValuesDo: aBlock [

	self associations do: [ :each | aBlock value: each name value: each read ]
]

{ #category : 'classes' }
SystemDictionary >> organization [

	^ PackageOrganizer default
]

{ #category : 'accessing' }
SystemDictionary >> removeKey: name [

	^ self removeKey: name ifAbsent: [ KeyNotFound signalFor: name ]
]

{ #category : 'accessing' }
SystemDictionary >> removeKey: name ifAbsent: aBlock [

	| value |
	value := self at: name ifAbsent: [ ^ aBlock value ].
	self undeclare: name.
	^ value
]

{ #category : 'accessing' }
SystemDictionary >> size [

	^ self associations size
]

{ #category : 'private' }
SystemDictionary >> undeclare: name [

	<primitive: 'Globals.undeclare'>
	^ self primitiveFailed
]
