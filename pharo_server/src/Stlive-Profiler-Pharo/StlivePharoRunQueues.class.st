"
I find the process that the timer has just preempted, among those that are ready to run.
Pharo puts a preempted process behind its equals. A thousand samples a second would so interleave processes that otherwise run one after the other, and I undo that.
"
Class {
	#name : 'StlivePharoRunQueues',
	#superclass : 'Object',
	#instVars : [
		'queues',
		'preemptionYields'
	],
	#category : 'Stlive-Profiler-Pharo',
	#package : 'Stlive-Profiler-Pharo'
}

{ #category : 'private' }
StlivePharoRunQueues >> hasJustWoken: aProcess [
	"Whether its last instruction was a send of #wait. These are the bytecodes that send one of the first 16 literals without arguments."

	| context code byte |
	context := aProcess suspendedContext.
	(context isNil or: [ context pc isNil ]) ifTrue: [ ^ true ].
	code := context compiledCode.
	context pc > code initialPC ifFalse: [ ^ false ].
	byte := code at: context pc - 1.
	^ (byte between: 128 and: 143) and: [ byte - 127 <= code numLiterals and: [ (code literalAt: byte - 127) == #wait ] ]
]

{ #category : 'initialization' }
StlivePharoRunQueues >> initialize [

	super initialize.
	queues := Processor instVarNamed: #quiescentProcessLists.
	preemptionYields := Smalltalk vm processPreemptionYields
]

{ #category : 'scheduling' }
StlivePharoRunQueues >> takeBackPreemption [
	"Answer the process that ran, or nil. If the timer has woken another process too, it would have preempted that one without me."

	| isAlone |
	isAlone := true.
	Processor activePriority - 1 to: 1 by: -1 do: [ :priority |
		(queues at: priority) isEmpty ifFalse: [
			| ready preempted |
			ready := OrderedCollection new.
			(queues at: priority) do: [ :each | ready addLast: each ].
			preempted := (preemptionYields ifTrue: [ ready reversed ] ifFalse: [ ready ]) detect: [ :each | (self hasJustWoken: each) not ] ifNone: [ nil ].
			preempted ifNotNil: [
				(preemptionYields and: [ isAlone and: [ preempted == ready last ] ]) ifTrue: [
					ready allButLastDo: [ :each | each suspend; resume ] ].
				^ preempted ].
			isAlone := false ] ].
	^ nil
]
