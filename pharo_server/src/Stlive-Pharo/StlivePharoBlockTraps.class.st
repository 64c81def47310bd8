"
I tell a stepper when native code enters a block of certain methods. The closures exist already and may be anywhere, so I find them in the heap, or the clean ones among the literals, and, until I am released, give each a stand-in for its code. Contexts that are running keep the code that they have.
"
Class {
	#name : 'StlivePharoBlockTraps',
	#superclass : 'Object',
	#instVars : [
		'stepper',
		'blocks',
		'closures',
		'released'
	],
	#classInstVars : [
		'trapped',
		'standIns'
	],
	#category : 'Stlive-Pharo',
	#package : 'Stlive-Pharo'
}

{ #category : 'trapping' }
StlivePharoBlockTraps class >> enteredIn: aStandIn [

	| entry closure arguments context |
	StliveRole busyDuring: [
		arguments := aStandIn arguments.
		entry := StliveServer current critical: [ self trapped at: aStandIn closure ifAbsent: [ nil ] ].
		closure := entry ifNil: [ aStandIn closure ] ifNotNil: [ entry key ].
		entry ifNotNil: [ context := StlivePharoCleanBlocks contextOf: closure arguments: arguments sender: aStandIn sender ] ].
	(entry notNil and: [ entry value wantsBlock: context ]) ifTrue: [ entry value proceedIn: context ].
	^ closure valueWithArguments: arguments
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
	"From each trapped closure to a copy that is not trapped, and the stepper."

	^ trapped ifNil: [ trapped := IdentityDictionary new ]
]

{ #category : 'initialization' }
StlivePharoBlockTraps >> noteBlocksIn: aCompiledCode [

	aCompiledCode innerCompiledBlocksDo: [ :each |
		each isBlock ifTrue: [ self trap: each ] ifFalse: [ blocks add: each ].
		self noteBlocksIn: each ]
]

{ #category : 'trapping' }
StlivePharoBlockTraps >> noteTopOf: aContext [

	(aContext stackPtr > 0 and: [ (aContext objectClass: aContext top) == FullBlockClosure ]) ifTrue: [ self trapIfMine: aContext top ]
]

{ #category : 'trapping' }
StlivePharoBlockTraps >> release [

	StliveServer current critical: [
		closures do: [ :each |
			each compiledBlock: (self class trapped removeKey: each) key compiledBlock.
			each class == StlivePharoTrappedBlock ifTrue: [ each giveBack ] ].
		released := closures.
		closures := OrderedCollection new ]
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
	blocks := IdentitySet new.
	someMethods do: [ :each | self noteBlocksIn: each ].
	blocks ifNotEmpty: [ FullBlockClosure allInstances do: [ :each | self trapIfMine: each ] ]
]

{ #category : 'trapping' }
StlivePharoBlockTraps >> trap: aClosure [

	| standIn |
	standIn := self class standInFor: aClosure.
	StliveServer current critical: [
		(self class trapped includesKey: aClosure) ifFalse: [
			self class trapped at: (closures add: aClosure) put: aClosure shallowCopy -> stepper.
			(aClosure isKindOf: CleanBlockClosure) ifTrue: [ StlivePharoTrappedBlock take: aClosure ].
			aClosure compiledBlock: standIn ] ]
]

{ #category : 'trapping' }
StlivePharoBlockTraps >> trapIfMine: aFullClosure [

	(blocks includes: aFullClosure compiledBlock) ifTrue: [ self trap: aFullClosure ]
]
