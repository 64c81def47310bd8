"
I sample from a process just below the timer's, which preempts whatever runs.
The virtual machine lets me in only as a method is entered or a loop goes round.
"
Class {
	#name : 'StlivePharoSampler',
	#superclass : 'StliveSampler',
	#instVars : [
		'root',
		'nodes',
		'samples',
		'turn',
		'lookedAt',
		'collectedBefore',
		'sampledTime'
	],
	#category : 'Stlive-Profiler-Pharo',
	#package : 'Stlive-Profiler-Pharo'
}

{ #category : 'private' }
StlivePharoSampler >> add: aNode time: microseconds collecting: gcMicroseconds waiting: aBit [

	aNode == root ifFalse: [ samples addLast: aNode index; addLast: microseconds; addLast: gcMicroseconds; addLast: aBit ]
]

{ #category : 'initialization' }
StlivePharoSampler >> initialize [

	super initialize.
	root := StlivePharoCallNode new setCode: nil pc: nil index: -1 sibling: nil.
	nodes := OrderedCollection new.
	samples := OrderedCollection new.
	sampledTime := 0
]

{ #category : 'private' }
StlivePharoSampler >> lookAt: theRunQueues main: aProcessOrNil [
	"Answer the microseconds that it took, without garbage collection."

	| now collected running elapsed |
	now := Time microsecondClockValue.
	elapsed := now - lookedAt max: 0.
	collected := Smalltalk vm totalGCTime - collectedBefore.
	running := theRunQueues takeBackPreemption.
	(running notNil and: [ (StliveExecution current valueOf: StliveProfileMark in: running) == mark ])
		ifTrue: [ self add: (self nodeOfRunning: running suspendedContext) time: elapsed collecting: (collected * 1000 min: elapsed) waiting: 0 ]
		ifFalse: [
			(aProcessOrNil notNil and: [ aProcessOrNil suspendingList isKindOf: Semaphore ]) ifTrue: [
				self add: (self nodeOfCaller: aProcessOrNil suspendedContext) time: elapsed collecting: 0 waiting: 1 ] ].
	sampledTime := sampledTime + elapsed.
	lookedAt := Time microsecondClockValue.
	collected := collectedBefore + collected.
	collectedBefore := Smalltalk vm totalGCTime.
	^ lookedAt - now - (collectedBefore - collected * 1000) max: 0
]

{ #category : 'private' }
StlivePharoSampler >> nodeOfCaller: aContextOrNil [
	"Each context is in the instruction before its pc. Of a very deep stack, only the two ends are kept."

	| stack context node |
	stack := OrderedCollection new: 60.
	context := aContextOrNil.
	[ context == nil ] whileFalse: [
		stack addLast: context.
		context := context sender ].
	node := root.
	stack size to: 1 by: -1 do: [ :depth |
		(depth <= 300 or: [ stack size - depth < 100 ])
			ifTrue: [
				context := stack at: depth.
				node := node calleeIn: context compiledCode at: (context pc ifNil: [ context compiledCode endPC ] ifNotNil: [ :pc | pc - 1 ]) among: nodes ]
			ifFalse: [ depth = 301 ifTrue: [ node := node calleeIn: nil at: nil among: nodes ] ] ].
	^ node
]

{ #category : 'private' }
StlivePharoSampler >> nodeOfRunning: aContext [
	"A context that has only just been entered has taken no time yet. Its caller has before that send, perhaps in a long primitive. A negative pc stands for that."

	| caller |
	caller := aContext sender.
	(aContext pc = aContext compiledCode initialPC and: [ caller notNil and: [ caller pc notNil ] ]) ifTrue: [
		^ (self nodeOfCaller: caller sender) calleeIn: caller compiledCode at: 1 - caller pc among: nodes ].
	^ (self nodeOfCaller: caller) calleeIn: aContext compiledCode at: aContext pc among: nodes
]

{ #category : 'sampling' }
StlivePharoSampler >> pause [

	turn := nil
]

{ #category : 'private' }
StlivePharoSampler >> pauseAfter: microseconds [
	"In milliseconds. Looking takes at most an eightieth of the time, since it also slows what runs next: each frame that it saw now has a context to keep up. A long profile or a large tree grows ever more slowly."

	^ (microseconds * 80 // 1000 min: 1000) max: (sampledTime // 2000000 max: (nodes size // 30000) squared + 1)
]

{ #category : 'sampling' }
StlivePharoSampler >> resumeWithMain: aProcessOrNil [

	| own |
	own := turn := Object new.
	lookedAt := Time microsecondClockValue.
	collectedBefore := Smalltalk vm totalGCTime.
	StliveServer current
		fork: [
			| queues costs |
			queues := StlivePharoRunQueues new.
			costs := #( 0 0 0 ).
			"The least of the last three, since the operating system may hold up any one look."
			[ (Delay forMilliseconds: (self pauseAfter: costs min)) wait. turn == own ] whileTrue: [
				costs := costs allButFirst copyWith: (self lookAt: queues main: aProcessOrNil) ] ]
		named: 'profiler'
		at: Processor timingPriority - 1
]

{ #category : 'private' }
StlivePharoSampler >> sendBefore: aPc in: aCompiledCode [
	"The pc of the send that surely came last before the instruction at aPc. If there is none, or a jump leads past it, aPc itself."

	| pc send targets |
	pc := aCompiledCode initialPC.
	targets := OrderedCollection new.
	[ pc <= aCompiledCode endPC ] whileTrue: [
		| instruction |
		instruction := StlivePharoBytecode in: aCompiledCode at: pc.
		instruction jumpTarget ifNotNil: [ :target | targets add: target ].
		(instruction nextPc <= aPc and: [ (StlivePharoInstruction in: aCompiledCode at: pc) selector notNil ]) ifTrue: [ send := instruction nextPc - 1 ].
		pc := instruction nextPc ].
	^ (send isNil or: [ targets anySatisfy: [ :each | each between: send + 1 and: aPc ] ]) ifTrue: [ aPc ] ifFalse: [ send ]
]

{ #category : 'accessing' }
StlivePharoSampler >> tree [

	| sites byCode flat |
	sites := OrderedCollection new.
	byCode := IdentityDictionary new.
	flat := nodes asArray.
	2 to: flat size by: 2 do: [ :index |
		| node |
		node := flat at: index.
		flat at: index put: ((byCode at: node code ifAbsentPut: [ Dictionary new ]) at: node pc ifAbsentPut: [
				 sites add: { node code. node pc ifNotNil: [ :pc | pc < 0 ifTrue: [ self sendBefore: pc negated in: node code ] ifFalse: [ pc ] ] }.
				 sites size - 1 ]) ].
	^ StliveCallTree sites: sites asArray nodes: flat samples: samples asArray
]
