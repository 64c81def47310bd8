"
I run in place of the code of one trapped block, and offer each call of it to the steppers that follow it: several threads may step through one method. I am the first literal of a compiled block, so that a call finds me without a lock. Taking one would fork a process, and the trapped block may be one that every process runs.
"
Class {
	#name : 'StlivePharoStandIn',
	#superclass : 'Object',
	#instVars : [
		'code',
		'cleanBlock',
		'steppers'
	],
	#classInstVars : [
		'templates'
	],
	#category : 'Stlive-Server-Pharo',
	#package : 'Stlive-Server-Pharo'
}

{ #category : 'instance creation' }
StlivePharoStandIn class >> for: aClosure [

	^ self new setClosure: aClosure
]

{ #category : 'instance creation' }
StlivePharoStandIn class >> in: aCompiledBlock [
	"nil if that is a block's own code."

	| literal |
	literal := aCompiledBlock literalAt: 1.
	^ (thisContext objectClass: literal) == self ifTrue: [ literal ]
]

{ #category : 'compiling' }
StlivePharoStandIn class >> templateFor: aClosure [
	"The virtual machine puts arguments and copied values into a block's temporaries, so there must be as many."

	templates ifNil: [ templates := Dictionary new ].
	^ templates at: aClosure numArgs @ aClosure numCopiedValues ifAbsentPut: [
		  (self compiler receiver: self; evaluate: (String streamContents: [ :stream |
					    stream << '[ '.
					    1 to: aClosure numArgs do: [ :each | stream << ':a' << each printString << ' ' ].
					    stream << (aClosure numArgs > 0 ifTrue: [ '| | ' ] ifFalse: [ '| ' ]).
					    1 to: aClosure numCopiedValues do: [ :each | stream << 'c' << each printString << ' ' ].
					    stream << '| #standIn enteredIn: thisContext ]' ])) compiledBlock ]
]

{ #category : 'accessing' }
StlivePharoStandIn >> code [
	"The block's own."

	^ code
]

{ #category : 'accessing' }
StlivePharoStandIn >> code: aCompiledBlock [

	code := aCompiledBlock
]

{ #category : 'running' }
StlivePharoStandIn >> enteredIn: aContext [
	"The block goes on in a context of its own code, which has the caller of aContext."

	| context followers |
	context := StliveRole busyDuring: [
		           StlivePharoCleanBlocks contextOf: (cleanBlock ifNil: [ aContext closure ]) arguments: aContext arguments sender: aContext sender ].
	followers := steppers.
	1 to: followers size do: [ :index | ((followers at: index) wantsBlock: context) ifTrue: [ (followers at: index) proceedIn: context ] ].
	StliveExecution current continueIn: context
]

{ #category : 'initialization' }
StlivePharoStandIn >> setClosure: aClosure [
	"No copy of a full block is kept, since the next search of the heap would trap that too."

	| compiled |
	code := aClosure compiledBlock.
	steppers := #(  ).
	compiled := (self class templateFor: aClosure) shallowCopy.
	compiled literalAt: 1 put: self.
	(aClosure isKindOf: CleanBlockClosure)
		ifTrue: [ cleanBlock := (StlivePharoTrappedBlock take: aClosure) original ]
		ifFalse: [ StlivePharoTrappedFullBlock adoptInstance: aClosure ].
	aClosure compiledBlock: compiled
]

{ #category : 'accessing' }
StlivePharoStandIn >> steppers [

	^ steppers
]

{ #category : 'accessing' }
StlivePharoStandIn >> steppers: anArray [

	steppers := anArray
]
