"
I swap methods for copies with StlivePharoTypeSites, as StlivePharoMarks does, and on top of its marks.
No test may meet such a copy as an object. So a method dictionary gets the original back before the user's code takes a method out of it; a method that looks at frames or into blocks lifts me as it is entered; a frame goes back to its original before it hands out a block that may be kept; and so does every frame of a process that stops.
"
Class {
	#name : 'StlivePharoTypeWatch',
	#superclass : 'StliveTypeWatch',
	#instVars : [
		'watches',
		'limit',
		'laid',
		'log',
		'guards',
		'madeGuards',
		'revealed'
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
StlivePharoTypeWatch >> guardFor: aMethod [
	"Each is laid on the original or on its marked copy, run after run."

	madeGuards size > 50 ifTrue: [ madeGuards removeAll ].
	^ madeGuards at: aMethod ifAbsentPut: [ StlivePharoMarkedMethod of: aMethod for: self ]
]

{ #category : 'private' }
StlivePharoTypeWatch >> guardedMethods [
	"Pharo goes on from a failed jump at a pc that it takes from the source."

	^ (#( #at:ifAbsent: #at:ifPresent: #valuesDo: #keysAndValuesDo: #associationsDo: #keyAtValue:ifAbsent: #keyAtIdentityValue:ifAbsent: )
		   collect: [ :each | MethodDictionary >> each ]) copyWith: ProtoObject >> #mustBeBoolean
]

{ #category : 'watching' }
StlivePharoTypeWatch >> hideRevealed [
	"The virtual machine's caches are left alone: at worst, some calls go unseen."

	[ revealed isNil ] whileFalse: [
		| each |
		each := revealed first.
		revealed := revealed last.
		each put ]
]

{ #category : 'initialization' }
StlivePharoTypeWatch >> initialize [

	super initialize.
	watches := IdentityDictionary new.
	madeGuards := IdentityDictionary new.
	limit := 500.
	laid := guards := #(  ).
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

	guards do: [ :each | self swap: each method for: each beneath ].
	guards := #(  ).
	revealed := nil.
	laid do: [ :each | each lift ].
	Object flushCache
]

{ #category : 'accessing' }
StlivePharoTypeWatch >> methods: someMethods [
	"The copies are kept for the next run."

	super methods: someMethods.
	watches size > limit ifTrue: [
		watches := watches select: [ :each | each isCurrent ].
		limit := watches size + 500 ].
	laid := someMethods collect: [ :each | watches at: each ifAbsentPut: [ StlivePharoWatchedMethod on: each log: log ] ]
]

{ #category : 'reading' }
StlivePharoTypeWatch >> plainSlotNamesOf: aClass [

	^ (aClass allSlots select: [ :each | each class == InstanceVariableSlot ]) collect: [ :each | each name ]
]

{ #category : 'watching' }
StlivePharoTypeWatch >> put [

	laid do: [ :each | each put ].
	guards := (self guardedMethods select: [ :each | each class == CompiledMethod ]) collect: [ :each | self guardFor: each ].
	guards do: [ :each | self swap: each beneath for: each method ].
	Object flushCache
]

{ #category : 'private' }
StlivePharoTypeWatch >> reveal: aMethod [

	| watched |
	(thisContext objectClass: aMethod) == StlivePharoRewrittenMethod ifFalse: [ ^ self ].
	watched := aMethod propertyAt: #stliveWatch ifAbsent: [ ^ self ].
	watched takeUp.
	revealed := { watched. revealed }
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
StlivePharoTypeWatch >> value: aReceiver [
	"As the mark of one of the #guardedMethods. Most calls are the server's, and asking for the frame would make it an object."

	| frame |
	(StliveRole value notNil and: [ aReceiver class == MethodDictionary ]) ifTrue: [ ^ self ].
	frame := thisContext sender.
	frame selector == #mustBeBoolean ifTrue: [ ^ StliveRole busyDuring: [ StlivePharoWatchedMethod restore: frame sender ] ].
	StliveRole value ifNotNil: [ ^ self ].
	(frame selector == #at:ifAbsent: or: [ frame selector == #at:ifPresent: ])
		ifTrue: [ self reveal: (aReceiver array at: (aReceiver findElementOrNil: (frame at: 1))) ]
		ifFalse: [ 1 to: aReceiver array size do: [ :index | self reveal: (aReceiver array at: index) ] ]
]
