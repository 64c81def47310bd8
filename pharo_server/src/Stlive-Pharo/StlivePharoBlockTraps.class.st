"
I tell a stepper when native code enters a block of certain methods. The closures exist already and may be anywhere, so I find them in the heap, or the clean ones among the literals, and, until I am released, give each a stand-in for its code. Contexts that are running keep the code that they have.
"
Class {
	#name : 'StlivePharoBlockTraps',
	#superclass : 'Object',
	#instVars : [
		'stepper',
		'originals',
		'closures',
		'released'
	],
	#classInstVars : [
		'trapped',
		'copies',
		'standIns'
	],
	#category : 'Stlive-Pharo',
	#package : 'Stlive-Pharo'
}

{ #category : 'accessing' }
StlivePharoBlockTraps class >> codeOf: aClosure [
	"Its own, also while it has a stand-in, which is a script's block."

	^ StliveServer current critical: [ (self trapped at: aClosure ifPresent: [ :entry | entry key ] ifAbsent: [ aClosure ]) compiledBlock ]
]

{ #category : 'accessing' }
StlivePharoBlockTraps class >> copies [
	"Those in #trapped, which a search of the heap finds too."

	^ copies ifNil: [ copies := IdentitySet new ]
]

{ #category : 'trapping' }
StlivePharoBlockTraps class >> enteredIn: aStandIn [

	| entry closure arguments context |
	StliveRole busyDuring: [
		arguments := aStandIn arguments.
		entry := StliveServer current critical: [ self trapped at: aStandIn closure ifAbsent: [ nil ] ].
		closure := entry ifNil: [ aStandIn closure ] ifNotNil: [ entry key ].
		entry ifNotNil: [ context := StlivePharoCleanBlocks contextOf: closure arguments: arguments sender: aStandIn sender ] ].
	entry ifNotNil: [ entry value do: [ :each | (each wantsBlock: context) ifTrue: [ each proceedIn: context ] ] ].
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
	"From each trapped closure to a copy that is not trapped, and the steppers that follow it: several threads may step through one method."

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
	aClosure compiledBlock: (self class copies remove: entry key) compiledBlock.
	aClosure class == StlivePharoTrappedBlock ifTrue: [ aClosure giveBack ]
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
	originals ifNotEmpty: [ FullBlockClosure allInstances do: [ :each | self trapIfMine: each ] ]
]

{ #category : 'trapping' }
StlivePharoBlockTraps >> trap: aClosure [

	| standIn |
	standIn := self class standInFor: aClosure.
	StliveServer current critical: [
		| entry |
		(self class copies includes: aClosure) ifTrue: [ ^ self ].
		entry := self class trapped at: aClosure ifAbsentPut: [
			         | copy |
			         copy := self class copies add: aClosure shallowCopy.
			         (aClosure isKindOf: CleanBlockClosure) ifTrue: [ StlivePharoTrappedBlock take: aClosure ].
			         aClosure compiledBlock: standIn.
			         copy -> #(  ) ].
		(entry value includes: stepper) ifFalse: [
			entry value: (entry value copyWith: stepper).
			closures add: aClosure ] ]
]

{ #category : 'trapping' }
StlivePharoBlockTraps >> trapIfMine: aFullClosure [

	| code |
	code := aFullClosure compiledBlock ifNil: [ ^ self ].
	code method selector == #DoIt ifTrue: [ code := self class codeOf: aFullClosure ].
	(originals includes: (StlivePharoLinker originalOf: code method)) ifTrue: [ self trap: aFullClosure ]
]
