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
		'trapped',
		'standIns'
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

	^ StliveServer current critical: [ self trapped at: aClosure ifPresent: [ :entry | entry key ] ifAbsent: [ aClosure compiledBlock ] ]
]

{ #category : 'accessing' }
StlivePharoBlockTraps class >> codeOf: aClosure put: aCompiledBlock [

	StliveServer current critical: [
		self trapped at: aClosure ifPresent: [ :entry | entry key: aCompiledBlock ] ifAbsent: [ aClosure compiledBlock: aCompiledBlock ] ]
]

{ #category : 'trapping' }
StlivePharoBlockTraps class >> enteredIn: aStandIn [
	"The block goes on in a context of its own code, which has the stand-in's caller."

	| steppers closure context |
	StliveRole busyDuring: [
		closure := aStandIn closure.
		steppers := #(  ).
		StliveServer current critical: [
			self trapped at: closure ifPresent: [ :entry |
				steppers := entry value.
				closure := closure original ] ].
		context := StlivePharoCleanBlocks contextOf: closure arguments: aStandIn arguments sender: aStandIn sender ].
	1 to: steppers size do: [ :index | ((steppers at: index) wantsBlock: context) ifTrue: [ (steppers at: index) proceedIn: context ] ].
	StliveExecution current continueIn: context
]

{ #category : 'instance creation' }
StlivePharoBlockTraps class >> on: someMethods for: aStepper [

	^ self new setMethods: someMethods stepper: aStepper
]

{ #category : 'accessing' }
StlivePharoBlockTraps class >> standInFor: aClosure [
	"The virtual machine puts arguments and copied values into a block's temporaries, so there must be as many."

	standIns ifNil: [ standIns := Dictionary new ].
	^ standIns at: aClosure numArgs @ aClosure numCopiedValues ifAbsentPut: [
		  (self compiler receiver: self; evaluate: (String streamContents: [ :stream |
					    stream << '[ '.
					    1 to: aClosure numArgs do: [ :each | stream << ':a' << each printString << ' ' ].
					    stream << (aClosure numArgs > 0 ifTrue: [ '| | ' ] ifFalse: [ '| ' ]).
					    1 to: aClosure numCopiedValues do: [ :each | stream << 'c' << each printString << ' ' ].
					    stream << '| StlivePharoBlockTraps enteredIn: thisContext ]' ])) compiledBlock ]
]

{ #category : 'accessing' }
StlivePharoBlockTraps class >> trapped [
	"From each trapped closure to its own code, and the steppers that follow it: several threads may step through one method.
	No copy of a closure is kept, since the next search of the heap would trap that too, and double them at each step."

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

	| entry |
	entry := self class trapped at: aClosure.
	entry value: (entry value copyWithout: stepper).
	entry value ifNotEmpty: [ ^ self ].
	self class trapped removeKey: aClosure.
	aClosure compiledBlock: entry key; giveBack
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

	| standIn |
	standIn := self class standInFor: aClosure.
	StliveServer current critical: [
		| entry |
		entry := self class trapped at: aClosure ifAbsentPut: [ aClosure compiledBlock -> #(  ) ].
		entry value ifEmpty: [
			(aClosure isKindOf: CleanBlockClosure) ifTrue: [ StlivePharoTrappedBlock take: aClosure ] ifFalse: [ StlivePharoTrappedFullBlock adoptInstance: aClosure ].
			aClosure compiledBlock: standIn ].
		(entry value includes: stepper) ifFalse: [
			entry value: (entry value copyWith: stepper).
			closures add: aClosure ] ]
]

{ #category : 'trapping' }
StlivePharoBlockTraps >> trapIfMine: aFullClosure [

	(originals includes: (StlivePharoLinker originalOf: (self class codeOf: aFullClosure) method)) ifTrue: [ self trap: aFullClosure ]
]
