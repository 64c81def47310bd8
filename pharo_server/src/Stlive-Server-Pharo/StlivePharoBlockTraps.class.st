"
I tell a stepper when native code enters a block of certain methods. The closures exist already and may be anywhere, so I find them in the heap, or the clean ones among the literals, and, until I am released, give each a stand-in for its code. Contexts that are running keep the code that they have.
"
Class {
	#name : 'StlivePharoBlockTraps',
	#superclass : 'StliveBlockTraps',
	#instVars : [
		'stepper',
		'originals',
		'closures',
		'released'
	],
	#classInstVars : [
		'trapped'
	],
	#category : 'Stlive-Server-Pharo',
	#package : 'Stlive-Server-Pharo'
}

{ #category : 'accessing' }
StlivePharoBlockTraps class >> allFullClosures [

	^ FullBlockClosure allInstances , (StliveServer current critical: [ self trapped keys reject: [ :each | each isKindOf: CleanBlockClosure ] ])
]

{ #category : 'accessing' }
StlivePharoBlockTraps class >> closuresOfMethodsNamed: someSelectors [
	"Makes no block for each one that it looks at, which the next search would find."

	| selectors |
	selectors := IdentitySet new addAll: someSelectors; yourself.
	^ self allFullClosures select: [ :each | each compiledBlock notNil and: [ selectors includes: each compiledBlock method selector ] ]
]

{ #category : 'accessing' }
StlivePharoBlockTraps class >> codeOf: aClosure [
	"Its own, also while it has a stand-in."

	^ StliveServer current critical: [ self trapped at: aClosure ifPresent: [ :standIn | standIn code ] ifAbsent: [ aClosure compiledBlock ] ]
]

{ #category : 'accessing' }
StlivePharoBlockTraps class >> codeOf: aClosure put: aCompiledBlock [

	StliveServer current critical: [
		self trapped at: aClosure ifPresent: [ :standIn | standIn code: aCompiledBlock ] ifAbsent: [ aClosure compiledBlock: aCompiledBlock ] ]
]

{ #category : 'instance creation' }
StlivePharoBlockTraps class >> on: someMethods for: aStepper [

	^ self new setMethods: someMethods stepper: aStepper
]

{ #category : 'accessing' }
StlivePharoBlockTraps class >> trapped [
	"From each trapped closure to its StlivePharoStandIn."

	^ trapped ifNil: [ trapped := IdentityDictionary new ]
]

{ #category : 'initialization' }
StlivePharoBlockTraps >> noteBlocksIn: aCompiledCode [

	aCompiledCode innerCompiledBlocksDo: [ :each |
		each isBlock ifTrue: [ self trap: each ].
		originals add: (StlivePharoLinker originalOf: aCompiledCode method).
		self noteBlocksIn: (each isBlock ifTrue: [ each compiledBlock ] ifFalse: [ each ]) ]
]

{ #category : 'trapping' }
StlivePharoBlockTraps >> noteTopOf: aContext [

	(aContext stackPtr > 0 and: [ (aContext objectClass: aContext top) == FullBlockClosure ]) ifTrue: [ self trapIfMine: aContext top ]
]

{ #category : 'trapping' }
StlivePharoBlockTraps >> release [

	StliveServer current critical: [
		closures do: [ :each | self release: each ].
		released := closures.
		closures := OrderedCollection new ]
]

{ #category : 'private' }
StlivePharoBlockTraps >> release: aClosure [

	| standIn |
	standIn := self class trapped at: aClosure.
	standIn steppers: (standIn steppers copyWithout: stepper).
	standIn steppers ifNotEmpty: [ ^ self ].
	self class trapped removeKey: aClosure.
	aClosure compiledBlock: standIn code; giveBack
]

{ #category : 'trapping' }
StlivePharoBlockTraps >> setAgainFor: aStepper [
	"Saves searching the heap, which is most of the time that a step takes."

	stepper := aStepper.
	released do: [ :each | self trap: each ]
]

{ #category : 'initialization' }
StlivePharoBlockTraps >> setMethods: someMethods stepper: aStepper [

	stepper := aStepper.
	closures := OrderedCollection new.
	originals := IdentitySet new.
	someMethods do: [ :each | self noteBlocksIn: each ].
	originals ifEmpty: [ ^ self ].
	(self class closuresOfMethodsNamed: (someMethods collect: [ :each | each selector ])) do: [ :each | self trapIfMine: each ]
]

{ #category : 'trapping' }
StlivePharoBlockTraps >> trap: aClosure [

	StlivePharoStandIn templateFor: aClosure. "Compiling is too slow for the lock."
	StliveServer current critical: [
		| standIn |
		standIn := self class trapped at: aClosure ifAbsentPut: [ StlivePharoStandIn for: aClosure ].
		(standIn steppers includes: stepper) ifFalse: [
			standIn steppers: (standIn steppers copyWith: stepper).
			closures add: aClosure ] ]
]

{ #category : 'trapping' }
StlivePharoBlockTraps >> trapIfMine: aFullClosure [

	(originals includes: (StlivePharoLinker originalOf: (self class codeOf: aFullClosure) method)) ifTrue: [ self trap: aFullClosure ]
]
