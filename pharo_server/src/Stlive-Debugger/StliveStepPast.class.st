"
I go past the whole of a statement, and stop in none of its blocks. That is Over in Pharo's own debugger. Once the frame has returned, I go on as a step over does.
"
Class {
	#name : 'StliveStepPast',
	#superclass : 'StliveStepOver',
	#instVars : [
		'statement',
		'hasLeftFocus'
	],
	#category : 'Stlive-Debugger',
	#package : 'Stlive-Debugger'
}

{ #category : 'simulating' }
StliveStepPast >> advance: aContext [
	"From here on the other blocks of the method count, so they need traps."

	(hasLeftFocus not and: [ focus isDead ]) ifTrue: [
		hasLeftFocus := true.
		self releaseBlockTraps ].
	super advance: aContext
]

{ #category : 'testing' }
StliveStepPast >> isInside: aRange [

	^ aRange ~= statement and: [ statement first <= aRange first and: [ aRange last <= statement last ] ]
]

{ #category : 'traps' }
StliveStepPast >> methodsToTrap [

	^ hasLeftFocus ifTrue: [ super methodsToTrap ] ifFalse: [ missed keys asArray ]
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
	hasLeftFocus := false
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

	^ aContext == focus or: [ focus isDead and: [ super stepsThrough: aContext ] ]
]
