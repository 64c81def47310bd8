"
I am a literal of old code, for a slot that has no one position any more: it is gone, or only some receivers have it. I look it up by name at each access, and signal an error if the receiver lacks it.
kind is the class of the slot that the code was compiled for. renamed holds my present name in each class where that is another.
"
Class {
	#name : 'StlivePharoNamedSlot',
	#superclass : 'Object',
	#instVars : [
		'name',
		'kind',
		'renamed',
		'label'
	],
	#classInstVars : [
		'generation'
	],
	#category : 'Stlive-Server-Pharo',
	#package : 'Stlive-Server-Pharo'
}

{ #category : 'accessing' }
StlivePharoNamedSlot class >> generation [
	"Another object after each mending of old code."

	^ generation
]

{ #category : 'errors' }
StlivePharoNamedSlot class >> labelOf: aMethod [

	^ aMethod isDoIt ifTrue: [ 'a script' ] ifFalse: [ aMethod methodClass name , '>>#' , aMethod selector ]
]

{ #category : 'instance creation' }
StlivePharoNamedSlot class >> named: aSymbol kind: aSlotClass in: aMethod [

	^ self new setName: aSymbol kind: aSlotClass label: (self labelOf: aMethod)
]

{ #category : 'accessing' }
StlivePharoNamedSlot class >> nextGeneration [

	generation := Object new
]

{ #category : 'errors' }
StlivePharoNamedSlot class >> refuse: aLoss in: aLabel verb: aVerb [

	^ Error signal: aLoss , ', which old code of ' , aLabel , ' ' , aVerb , '. Restart that frame, or make its process or block anew.'
]

{ #category : 'renaming' }
StlivePharoNamedSlot >> follow: renames [
	"From each class to a dictionary from old names to new ones."

	renames keysAndValuesDo: [ :class :newNames | newNames at: (self nameIn: class) ifPresent: [ :new | renamed at: class put: new ] ]
]

{ #category : 'accessing' }
StlivePharoNamedSlot >> indexIn: aLayout [
	"My position in all instances of its class and the subclasses, or nil."

	| present slot |
	present := self nameIn: aLayout owner.
	renamed keysAndValuesDo: [ :class :other | (other ~~ present and: [ class includesBehavior: aLayout owner ]) ifTrue: [ ^ nil ] ].
	slot := aLayout slotNamed: present.
	^ slot class == kind ifTrue: [ slot index ]
]

{ #category : 'accessing' }
StlivePharoNamedSlot >> nameIn: aClass [

	^ renamed at: aClass ifAbsent: [ name ]
]

{ #category : 'accessing' }
StlivePharoNamedSlot >> read: anObject [

	| generation slot index |
	"A reshape may preempt the search. Nothing can preempt the last test, whose accessor needs no frame, or the primitive after it."
	[
	generation := self class generation.
	slot := self slotOf: anObject.
	index := slot class == kind ifTrue: [ slot index ].
	generation == self class generation ] whileFalse.
	index ifNotNil: [ ^ thisContext object: anObject instVarAt: index ].
	^ slot ifNil: [ self refuse: anObject verb: 'reads' ] ifNotNil: [ slot read: anObject ]
]

{ #category : 'private' }
StlivePharoNamedSlot >> refuse: anObject verb: aVerb [

	| class |
	class := thisContext objectClass: anObject.
	^ self class refuse: class name , ' no longer has the slot ' , (self nameIn: class) in: label verb: aVerb
]

{ #category : 'initialization' }
StlivePharoNamedSlot >> setName: aSymbol kind: aSlotClass label: aString [

	name := aSymbol.
	kind := aSlotClass.
	label := aString.
	renamed := IdentityDictionary new
]

{ #category : 'private' }
StlivePharoNamedSlot >> slotOf: anObject [
	"Code for a special kind of slot expects what that kind stores, so no other will do."

	| class |
	class := thisContext objectClass: anObject.
	^ class classLayout
		  resolveSlot: (self nameIn: class)
		  ifFound: [ :slot | (kind == InstanceVariableSlot or: [ slot class == kind ]) ifTrue: [ slot ] ]
		  ifNone: [ nil ]
]

{ #category : 'accessing' }
StlivePharoNamedSlot >> value: aValueAndAnObject [
	"An assignment finds its value on the stack already, so it sends #in: to a pair."

	^ self write: aValueAndAnObject first to: aValueAndAnObject last
]

{ #category : 'accessing' }
StlivePharoNamedSlot >> write: aValue to: anObject [

	| generation slot index |
	[
	generation := self class generation.
	slot := self slotOf: anObject.
	index := slot class == kind ifTrue: [ slot index ].
	generation == self class generation ] whileFalse.
	index ifNotNil: [ ^ thisContext object: anObject instVarAt: index put: aValue ].
	slot ifNil: [ self refuse: anObject verb: 'assigns' ] ifNotNil: [ slot write: aValue to: anObject ].
	^ aValue
]
