"
I hold the frames that one step has to simulate although it does not stop in them, because a StliveTrap beneath them would not do. Some look at their caller, and would see the trap. Others unwind the stack, and would leave it behind.
The user's own code may run for long, and simulation is slow. So its frames get a budget of instructions, after which they run above a trap after all.
"
Class {
	#name : 'StliveSensitiveFrames',
	#superclass : 'Object',
	#instVars : [
		'frames',
		'unwinders',
		'methods',
		'budget'
	],
	#category : 'Stlive-Debugger',
	#package : 'Stlive-Debugger'
}

{ #category : 'testing' }
StliveSensitiveFrames class >> canSimulate: aContext [
	"Code that switches processes has to run for real."

	(StliveOrigins current isHidden: aContext) ifTrue: [ ^ false ].
	^ ({ Process. Processor class. Semaphore. Delay } includes: (StliveExecution current classOf: aContext receiver)) not
]

{ #category : 'adding' }
StliveSensitiveFrames >> addIfLooksAtCaller: aContext [
	"Answer whether I hold it now."

	((self looksAtCaller: aContext) and: [ self class canSimulate: aContext ]) ifTrue: [ frames add: aContext ].
	^ self includes: aContext
]

{ #category : 'adding' }
StliveSensitiveFrames >> addUnwinder: aContext [

	unwinders add: aContext
]

{ #category : 'testing' }
StliveSensitiveFrames >> includes: aContext [

	^ (self isUnwinder: aContext) or: [ (frames includes: aContext) and: [ budget > 0 or: [ (self isOnBudget: aContext) not ] ] ]
]

{ #category : 'initialization' }
StliveSensitiveFrames >> initialize [

	super initialize.
	frames := IdentitySet new.
	unwinders := IdentitySet new.
	methods := IdentityDictionary new.
	budget := 20000
]

{ #category : 'testing' }
StliveSensitiveFrames >> isOnBudget: aContext [

	^ (frames includes: aContext) and: [ StliveOrigins current isApplication: aContext compiledCode method ]
]

{ #category : 'testing' }
StliveSensitiveFrames >> isUnwinder: aContext [

	unwinders ifEmpty: [ ^ false ].
	((unwinders includes: aContext sender) and: [ (StliveExecution current classOf: aContext receiver) == Context ])
		ifTrue: [ unwinders add: aContext ].
	^ unwinders includes: aContext
]

{ #category : 'testing' }
StliveSensitiveFrames >> looksAtCaller: aContext [
	"An exception looks for the first frame that is not its own."

	| class method |
	class := StliveExecution current classOf: aContext receiver.
	(class instanceSide includesBehavior: Exception) ifTrue: [ ^ true ].
	method := aContext compiledCode method.
	^ methods at: method ifAbsentPut: [ StliveExecution current looksAtItsCaller: method ]
]

{ #category : 'accessing' }
StliveSensitiveFrames >> spend [
	"For one instruction. Answer whether there is more."

	^ (budget := budget - 1) > 0
]
