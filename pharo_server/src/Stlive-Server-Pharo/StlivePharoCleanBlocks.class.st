"
I let the debugger treat a clean block like any other. Pharo makes such a block once, when it compiles a block that uses nothing outside itself, so it knows neither its receiver nor the activation around it. Pharo 14 does that wherever it can; 12 and 13 only for a constant block, such as [ 0 ], whose code they never run.
"
Class {
	#name : 'StlivePharoCleanBlocks',
	#superclass : 'Object',
	#category : 'Stlive-Server-Pharo',
	#package : 'Stlive-Server-Pharo'
}

{ #category : 'private' }
StlivePharoCleanBlocks class >> activationOf: aCompiledCode below: aContext [
	"The nearest one, as Pharo's own debugger assumes. Failing that a dead one, whose variables cannot be read."

	^ (StliveStack from: aContext sender detectContext: [ :each | each compiledCode == aCompiledCode ]) ifNil: [
		  (Context newForMethod: aCompiledCode)
			  setSender: nil
			  receiver: nil
			  method: aCompiledCode
			  closure: (aCompiledCode isCompiledBlock ifTrue: [ CleanBlockClosure compiledBlock: aCompiledCode ])
			  startpc: nil ]
]

{ #category : 'private' }
StlivePharoCleanBlocks class >> closureOf: aCompiledBlock in: aContext [

	^ FullBlockClosure new
		  outerContext: aContext;
		  receiver: aContext receiver;
		  compiledBlock: aCompiledBlock;
		  numArgs: aCompiledBlock numArgs;
		  yourself
]

{ #category : 'contexts' }
StlivePharoCleanBlocks class >> connect: aContext below: aTopContext [
	"Give aContext, and the blocks around it, the outer context and receiver that full blocks would have. Their code uses neither, so it runs as before."

	| outer |
	aContext isBlockContext ifFalse: [ ^ self ].
	outer := aContext closure outerContext ifNil: [ self activationOf: aContext compiledCode outerCode below: aTopContext ].
	self connect: outer below: (outer isDead ifTrue: [ aTopContext ] ifFalse: [ outer ]).
	aContext closure outerContext ifNil: [ aContext instVarNamed: #closureOrNil put: (self closureOf: aContext compiledCode in: outer) ].
	aContext receiver ifNil: [ aContext receiver: outer receiver ]
]

{ #category : 'contexts' }
StlivePharoCleanBlocks class >> contextOf: aClosure arguments: arguments sender: aContext [
	"A constant block's code has no room for its arguments."

	| context |
	context := aClosure asContextWithSender: aContext.
	context stackp: (context stackPtr max: arguments size).
	arguments withIndexDo: [ :each :index | context tempAt: index put: each ].
	^ context
]

{ #category : 'contexts' }
StlivePharoCleanBlocks class >> scopeOf: aContext [
	"The context to ask for aContext's variables. Pharo maps a constant block's code to the scope around the block."

	| block |
	StlivePharoCompiledNames keepTreeRightFor: aContext compiledCode.
	aContext isBlockContext ifFalse: [ ^ aContext ].
	block := StlivePharoSource nodeOf: aContext compiledCode.
	^ (block isConstant and: [ aContext sourceNodeExecuted == block ]) ifTrue: [ aContext closure outerContext ] ifFalse: [ aContext ]
]
