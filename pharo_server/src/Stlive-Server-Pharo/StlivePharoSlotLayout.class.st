"
I am the slots that a class had at one moment, by their position in an instance.
"
Class {
	#name : 'StlivePharoSlotLayout',
	#superclass : 'Object',
	#instVars : [
		'owner',
		'slots',
		'ownSlots'
	],
	#category : 'Stlive-Server-Pharo',
	#package : 'Stlive-Server-Pharo'
}

{ #category : 'instance creation' }
StlivePharoSlotLayout class >> of: aBehavior [

	^ self new setOwner: aBehavior
]

{ #category : 'accessing' }
StlivePharoSlotLayout >> at: anIndex [
	"A copy of the slot, or nil."

	^ anIndex <= slots size ifTrue: [ slots at: anIndex ]
]

{ #category : 'comparing' }
StlivePharoSlotLayout >> beginsWith: aLayout [
	"Whether code that was compiled for aLayout suits me."

	^ (1 to: aLayout size) allSatisfy: [ :index |
		  | mine theirs |
		  mine := self at: index.
		  theirs := aLayout at: index.
		  theirs isNil or: [ mine class == theirs class and: [ mine name == theirs name ] ] ]
]

{ #category : 'testing' }
StlivePharoSlotLayout >> isOutdated [

	^ ((self class of: owner) beginsWith: self) not
]

{ #category : 'accessing' }
StlivePharoSlotLayout >> owner [

	^ owner
]

{ #category : 'updating' }
StlivePharoSlotLayout >> redirectSpecialSlotsTo: aLayout [
	"Code leaves some kinds of slot to do the access themselves, and a process may be in the middle of that. Position 0 is an error."

	ownSlots do: [ :each |
		(each class == InstanceVariableSlot or: [ owner classLayout allSlots identityIncludes: each ]) ifFalse: [
			each index: ((aLayout slotNamed: each name) ifNil: [ 0 ] ifNotNil: [ :new | new class == each class ifTrue: [ new index ] ifFalse: [ 0 ] ]) ] ]
]

{ #category : 'initialization' }
StlivePharoSlotLayout >> setOwner: aBehavior [

	| indexed |
	owner := aBehavior.
	indexed := aBehavior classLayout allSlots select: [ :each | each isKindOf: IndexedSlot ].
	ownSlots := indexed select: [ :each | each owningClass == aBehavior ].
	slots := Array new: (indexed inject: 0 into: [ :last :each | last max: each index ]).
	indexed do: [ :each | slots at: each index put: each shallowCopy ]
]

{ #category : 'accessing' }
StlivePharoSlotLayout >> size [

	^ slots size
]

{ #category : 'accessing' }
StlivePharoSlotLayout >> slotNamed: aName [

	^ slots detect: [ :each | each notNil and: [ each name == aName ] ] ifNone: [ nil ]
]
