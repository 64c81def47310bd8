"
I go past the whole of a statement, and stop in none of its blocks. That is Over in Pharo's own debugger. Once the frame has returned, I go on as a step over does.
An inlined loop is part of the frame, and simulating it would take hundreds of times as long. So when my budget of instructions is used up, I set a goal on each statement where I may end, and let the process run.
"
Class {
	#name : 'StliveStepPast',
	#superclass : 'StliveStepOver',
	#instVars : [
		'statement',
		'hasLeftFocus',
		'budget',
		'isNative'
	],
	#category : 'Stlive-Debugger',
	#package : 'Stlive-Debugger'
}

{ #category : 'simulating' }
StliveStepPast >> advance: aContext [
	"Once the frame has returned, the other blocks of the method count, so they need traps."

	self needsGoals ifTrue: [ self useGoals ].
	(hasLeftFocus not and: [ isNative not and: [ focus isDead ] ]) ifTrue: [
		hasLeftFocus := true.
		self releaseBlockTraps ].
	super advance: aContext
]

{ #category : 'simulating' }
StliveStepPast >> check: aContext with: aCodeMap [

	budget := budget - 1.
	super check: aContext with: aCodeMap
]

{ #category : 'testing' }
StliveStepPast >> endsIn: aContext [

	^ aContext == focus or: [ focus isDead and: [ super stepsThrough: aContext ] ]
]

{ #category : 'testing' }
StliveStepPast >> isInside: aRange [

	^ aRange ~= statement and: [ statement first <= aRange first and: [ aRange last <= statement last ] ]
]

{ #category : 'simulating' }
StliveStepPast >> keepsSimulating [

	^ self needsGoals not and: [ super keepsSimulating ]
]

{ #category : 'traps' }
StliveStepPast >> methodsToTrap [

	^ hasLeftFocus ifTrue: [ super methodsToTrap ] ifFalse: [ missed keys asArray ]
]

{ #category : 'testing' }
StliveStepPast >> needsGoals [

	^ budget < 0 and: [ isNative not and: [ focus isDead not ] ]
]

{ #category : 'traps' }
StliveStepPast >> onlyHome [

	^ nil
]

{ #category : 'simulating' }
StliveStepPast >> reached: aStatementRange in: aContext [

	(aContext == focus and: [ self isInside: aStatementRange ]) ifFalse: [ super reached: aStatementRange in: aContext ]
]

{ #category : 'starting' }
StliveStepPast >> startAt: aStop [

	super startAt: aStop.
	statement := self statementAround: (aStop rangeOf: focus)
]

{ #category : 'starting' }
StliveStepPast >> startIn: aContext [

	super startIn: aContext.
	hasLeftFocus := isNative := false.
	budget := 500
]

{ #category : 'starting' }
StliveStepPast >> statementAround: aRange [
	"A while loop begins with its condition, so a stop there is one before the loop."

	| method around rest |
	method := focus compiledCode method.
	around := (StliveCompiler current statementsIn: method) select: [ :each | each first <= aRange first and: [ aRange last <= each last ] ].
	around ifEmpty: [ ^ aRange ].
	around size = 1 ifTrue: [ ^ around last ].
	rest := (method sourceCode copyFrom: (around at: around size - 1) first to: around last first - 1)
	        , (method sourceCode copyFrom: around last last + 1 to: (around at: around size - 1) last).
	^ ((rest reject: [ :each | each isSeparator or: [ '().' includes: each ] ]) beginsWith: '[]while')
		  ifTrue: [ around at: around size - 1 ]
		  ifFalse: [ around last ]
]

{ #category : 'testing' }
StliveStepPast >> stepsThrough: aContext [

	^ isNative not and: [ self endsIn: aContext ]
]

{ #category : 'running natively' }
StliveStepPast >> useGoals [
	"A while loop begins at the same instruction as its condition, so a goal on it would stop each round."

	| method ends |
	method := focus compiledCode method.
	ends := (StliveCompiler current statementsIn: method) reject: [ :each | self isInside: each ].
	((control codeMapOf: focus) hasStatement: statement) ifFalse: [ ends := ends copyWithout: statement ].
	isNative := true.
	self setGoals: (ends asArray collect: [ :each |
			 StliveGoal at: ((StliveCode on: method) asWritten: each) in: { method } for: control session where: [ :context | self endsIn: context ] ]).
	missed := StliveBreakpoints current missedFrom: base sender.
	self releaseBlockTraps
]
