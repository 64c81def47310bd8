Extension { #name : 'StlivePharoExecution' }

{ #category : '*Stlive-Recording-Pharo' }
StlivePharoExecution >> copy: someItems into: otherItems at: anIndex [

	self object: otherItems from: anIndex to: anIndex + (self sizeOf: someItems) - 1 with: someItems startingAt: 1
]

{ #category : '*Stlive-Recording-Pharo' }
StlivePharoExecution >> field: anIndex of: someItems put: aValue [

	self primitiveObject: someItems at: anIndex put: aValue
]

{ #category : '*Stlive-Recording-Pharo' }
StlivePharoExecution >> first: aCount of: anEventChunk [

	| copy |
	copy := StliveEventChunk basicNew: aCount.
	self object: copy from: 1 to: aCount with: anEventChunk startingAt: 1.
	^ copy
]

{ #category : '*Stlive-Recording-Pharo' }
StlivePharoExecution >> has: someItems sameBitsAs: otherItems [

	| size |
	(someItems == nil or: [ otherItems == nil ]) ifTrue: [ ^ false ].
	size := self sizeOf: someItems.
	size = (self sizeOf: otherItems) ifFalse: [ ^ false ].
	1 to: size do: [ :index | (someItems basicAt: index) = (otherItems basicAt: index) ifFalse: [ ^ false ] ].
	^ true
]

{ #category : '*Stlive-Recording-Pharo' }
StlivePharoExecution >> itemsOf: anObject from: first to: last [
	"A new Array or, for bits, an object of the same class; nil for compiled code and contexts."

	| class items |
	class := self classOf: anObject.
	(class instSpec >= 24 or: [ class == Context ]) ifTrue: [ ^ nil ].
	items := (class isBits ifTrue: [ class ] ifFalse: [ Array ]) basicNew: last - first + 1.
	last < first ifFalse: [ self object: items from: 1 to: last - first + 1 with: anObject startingAt: first ].
	^ items
]

{ #category : '*Stlive-Recording-Pharo' }
StlivePharoExecution >> mayFind: anObject in: anEventChunk [

	^ anEventChunk pointsTo: anObject
]

{ #category : '*Stlive-Recording-Pharo' }
StlivePharoExecution >> newEventWords: aCount [

	^ StlivePharoEventWords basicNew: aCount
]

{ #category : '*Stlive-Recording-Pharo' }
StlivePharoExecution >> newLike: anObject items: someItemsOrNil [
	"With the same identity hash, so that sets and dictionaries find it where they had the original."

	| class copy |
	class := self classOf: anObject.
	copy := someItemsOrNil ifNil: [ self newOf: class ] ifNotNil: [ self newOf: class size: (self sizeOf: someItemsOrNil) ].
	someItemsOrNil ifNotNil: [ (self sizeOf: copy) > 0 ifTrue: [ self copy: someItemsOrNil into: copy at: 1 ] ].
	copy withArgs: { self rawHashOf: anObject } executeMethod: self class >> #primitiveSetHash:.
	^ copy
]

{ #category : '*Stlive-Recording-Pharo' }
StlivePharoExecution >> newOf: aClass [
	"A class may have overridden #basicNew."

	^ aClass withArgs: #(  ) executeMethod: Behavior >> #basicNew
]

{ #category : '*Stlive-Recording-Pharo' }
StlivePharoExecution >> newOf: aClass size: aSize [

	^ aClass withArgs: { aSize } executeMethod: Behavior >> #basicNew:
]

{ #category : '*Stlive-Recording-Pharo' }
StlivePharoExecution >> object: anObject from: first to: last with: anotherObject startingAt: anIndex [
	"The primitive refuses two formats, such as a weak and an ordinary array."

	<primitive: 105>
	first to: last do: [ :index |
		self primitiveObject: anObject at: index put: (thisContext object: anotherObject basicAt: anIndex + index - first) ]
]

{ #category : '*Stlive-Recording-Pharo' }
StlivePharoExecution >> primitiveObject: anObject at: anIndex put: aValue [

	<primitive: 61>
	^ self primitiveFailed
]

{ #category : '*Stlive-Recording-Pharo' }
StlivePharoExecution >> primitiveObject: anObject instVarAt: anIndex [

	<primitive: 73>
	^ self primitiveFailed
]

{ #category : '*Stlive-Recording-Pharo' }
StlivePharoExecution >> primitiveObject: anObject instVarAt: anIndex put: aValue [

	<primitive: 74>
	^ self primitiveFailed
]

{ #category : '*Stlive-Recording-Pharo' }
StlivePharoExecution >> primitiveSetHash: anInteger [
	"Runs with the object as its receiver."

	<primitive: 161>
	^ nil
]

{ #category : '*Stlive-Recording-Pharo' }
StlivePharoExecution >> rawHashOf: anObject [

	<primitive: 75>
	^ self primitiveFailed
]

{ #category : '*Stlive-Recording-Pharo' }
StlivePharoExecution >> shallowCopyOf: anObject [

	<primitive: 148>
	^ self primitiveFailed
]

{ #category : '*Stlive-Recording-Pharo' }
StlivePharoExecution >> sizeOf: anObject [

	<primitive: 62>
	^ 0
]

{ #category : '*Stlive-Recording-Pharo' }
StlivePharoExecution >> slotAt: anIndex of: anObject [

	^ self primitiveObject: anObject instVarAt: anIndex
]

{ #category : '*Stlive-Recording-Pharo' }
StlivePharoExecution >> slotAt: anIndex of: anObject put: aValue [

	self primitiveObject: anObject instVarAt: anIndex put: aValue
]

{ #category : '*Stlive-Recording-Pharo' }
StlivePharoExecution >> slotNamesOf: aClass [

	| names |
	names := Array new: aClass instSize.
	aClass classLayout allSlots do: [ :each |
		((each isKindOf: IndexedSlot) and: [ each index notNil and: [ each index <= names size ] ]) ifTrue: [
			names at: each index put: each name asSymbol ] ].
	^ names
]

{ #category : '*Stlive-Recording-Pharo' }
StlivePharoExecution >> stateOf: anObject [

	| class slots |
	class := self classOf: anObject.
	slots := Array new: class instSize.
	1 to: slots size do: [ :index | self primitiveObject: slots at: index put: (self primitiveObject: anObject instVarAt: index) ].
	^ StliveObjectState
		  slotNames: nil
		  slots: slots
		  items: (class isVariable ifTrue: [ self itemsOf: anObject from: 1 to: (self sizeOf: anObject) ])
]

{ #category : '*Stlive-Recording-Pharo' }
StlivePharoExecution >> tracingClass [

	^ StlivePharoTracing
]

{ #category : '*Stlive-Recording-Pharo' }
StlivePharoExecution >> usedMemory [
	"Parameter 54 is the free part of old space."

	^ Smalltalk vm memorySize - (Smalltalk vm parameterAt: 54)
]
