"
I swap methods for copies with StlivePharoTypeSites, as StlivePharoMarks does, and on top of its marks.
No test may meet such a copy as an object. So a method that reflects on code lifts me as it is entered, until a later test; a frame goes back to its original before it hands out a block that may be kept; and so does every frame of a process that stops.
"
Class {
	#name : 'StlivePharoTypeWatch',
	#superclass : 'StliveTypeWatch',
	#instVars : [
		'watches',
		'laid',
		'log',
		'guarded'
	],
	#category : 'Stlive-Types-Pharo',
	#package : 'Stlive-Types-Pharo'
}

{ #category : 'watching' }
StlivePharoTypeWatch >> cleanStackFrom: aContext [
	"A block that is yet to be evaluated, such as that of an #ensure:, is among a frame's values."

	| frame |
	frame := aContext.
	[ frame isNil ] whileFalse: [
		StlivePharoWatchedMethod restore: frame.
		1 to: frame stackPtr do: [ :index |
			(frame objectClass: (frame at: index)) == FullBlockClosure ifTrue: [ StlivePharoWatchedMethod restoreClosure: (frame at: index) ] ].
		frame := frame sender ]
]

{ #category : 'private' }
StlivePharoTypeWatch >> guardJumps [
	"Pharo goes on from a failed jump at a pc that it takes from the source."

	guarded := StlivePharoMarkedMethod of: ProtoObject >> #mustBeBoolean for: self.
	self swap: guarded beneath for: guarded method
]

{ #category : 'initialization' }
StlivePharoTypeWatch >> initialize [

	super initialize.
	watches := IdentityDictionary new.
	laid := #(  ).
	log := Array new: 1
]

{ #category : 'reading' }
StlivePharoTypeWatch >> keysIn: aMethod [

	| codes |
	codes := StlivePharoTypeWriter codesOf: aMethod.
	StlivePharoCompiledNames keepTreeRightFor: aMethod.
	^ [ :place | StlivePharoTypeSite keyOf: place in: (codes at: place first) ]
]

{ #category : 'watching' }
StlivePharoTypeWatch >> lift [

	laid do: [ :each | each lift ].
	guarded ifNotNil: [ self swap: guarded method for: guarded beneath ].
	guarded := nil.
	Object flushCache
]

{ #category : 'accessing' }
StlivePharoTypeWatch >> methods: someMethods [
	"The copies are kept for the next run."

	super methods: someMethods.
	watches size > (someMethods size * 2 + 1000) ifTrue: [ watches := watches select: [ :each | each isCurrent ] ].
	laid := someMethods collect: [ :each | watches at: each ifAbsentPut: [ StlivePharoWatchedMethod on: each log: log ] ]
]

{ #category : 'reading' }
StlivePharoTypeWatch >> plainSlotNamesOf: aClass [

	^ (aClass allSlots select: [ :each | each class == InstanceVariableSlot ]) collect: [ :each | each name ]
]

{ #category : 'watching' }
StlivePharoTypeWatch >> put [

	self guardJumps.
	laid do: [ :each | each put ].
	Object flushCache
]

{ #category : 'private' }
StlivePharoTypeWatch >> swap: oldMethod for: newMethod [

	| dictionary index |
	dictionary := oldMethod methodClass methodDict.
	index := dictionary findElementOrNil: oldMethod selector.
	(dictionary array at: index) == oldMethod ifTrue: [ dictionary array at: index put: newMethod ]
]

{ #category : 'reading' }
StlivePharoTypeWatch >> takeSightingsDo: aBlock [

	| link |
	link := log at: 1.
	log at: 1 put: nil.
	[ link isNil ] whileFalse: [
		aBlock value: link first original value: link first takeSightings.
		link := link last ]
]

{ #category : 'watching' }
StlivePharoTypeWatch >> value: aNonBoolean [
	"As the mark of #mustBeBoolean."

	StliveRole busyDuring: [ StlivePharoWatchedMethod restore: thisContext home sender sender ]
]
