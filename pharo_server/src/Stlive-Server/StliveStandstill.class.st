"
I let one process work alone: no user code and no command runs in any other until I end. Only timers and sockets go on, so that the image still answers pings.

Suspending the others would take them off their semaphores, and could freeze one that holds a lock. So I use priorities. The process runs above all others. Right below it is my guard, which gets the processor whenever the process waits, and keeps it. If the wait is for a lock, the guard lets the holder run until it has released that lock. If the process is suspended, stops in a debugger or has waited too long in all, the guard lifts the standstill, since the image would otherwise hang.
"
Class {
	#name : 'StliveStandstill',
	#superclass : 'Object',
	#instVars : [
		'process',
		'priority',
		'processes',
		'lowered',
		'isOver',
		'waited',
		'whenLifted',
		'cache'
	],
	#category : 'Stlive-Server',
	#package : 'Stlive-Server'
}

{ #category : 'instance creation' }
StliveStandstill class >> begin [

	^ self new begin
]

{ #category : 'running' }
StliveStandstill >> begin [

	process := Processor activeProcess.
	priority := process priority.
	isOver := false.
	waited := 0.
	"A command that was preempted may be compiling for the present layouts."
	Processor yield.
	process priority: Processor highestPriority.
	processes := Process allSubInstances reject: [ :each | each == process or: [ each isTerminated ] ].
	lowered := (processes select: [ :each | self wouldPreempt: each ]) collect: [ :each | each -> each priority ].
	lowered do: [ :each | each key priority: self heldPriority ].
	[ StliveRole value: #server. self guard ] forkAt: self guardPriority named: 'stlive standstill'.
	process priority: self guardPriority + 1
]

{ #category : 'accessing' }
StliveStandstill >> cache: aBlock [
	"What aBlock answers, kept until another process has run."

	^ cache ifNil: [ cache := aBlock value ]
]

{ #category : 'running' }
StliveStandstill >> end [

	self release.
	process priority: priority
]

{ #category : 'private' }
StliveStandstill >> guard [

	[ isOver ] whileFalse: [
		(self outlastWait or: [ isOver ]) ifFalse: [
			cache := nil.
			[ whenLifted ifNotNil: [ whenLifted value ] ] ensure: [ self release ] ] ]
]

{ #category : 'priorities' }
StliveStandstill >> guardPriority [

	^ StliveServer current commandPriority + 1
]

{ #category : 'priorities' }
StliveStandstill >> heldPriority [

	^ Processor highIOPriority
]

{ #category : 'private' }
StliveStandstill >> holdersOfAwaitedLock [
	"Those that wait for it are among them."

	| lock |
	lock := (StliveStack from: process suspendedContext detectContext: [ :each | self takesLock: each ]) ifNil: [ ^ #(  ) ].
	^ processes select: [ :other |
		  (StliveStack from: other suspendedContext detectContext: [ :each | each receiver == lock receiver and: [ self takesLock: each ] ]) notNil ]
]

{ #category : 'testing' }
StliveStandstill >> isOver [

	^ isOver
]

{ #category : 'running' }
StliveStandstill >> let: someProcesses runWhile: aBlock [
	"They run when the active process waits or yields."

	| raised |
	someProcesses ifEmpty: [ ^ aBlock value ].
	raised := (someProcesses select: [ :each | each priority < self guardPriority ]) collect: [ :each | each -> each priority ].
	raised do: [ :each | each key priority: self guardPriority ].
	cache := nil.
	aBlock value.
	self restore: raised from: self guardPriority
]

{ #category : 'private' }
StliveStandstill >> maxWaitMilliseconds [

	^ 2000
]

{ #category : 'private' }
StliveStandstill >> outlastWait [
	"Answer whether the process has gone on. A long round is one in which the process ran, so it hardly counts."

	| top holders now |
	(process suspendingList isKindOf: Semaphore) ifFalse: [ ^ false ].
	top := process suspendedContext.
	holders := self holdersOfAwaitedLock.
	now := Time millisecondClockValue.
	[ isOver not and: [ process suspendedContext == top ] ] whileTrue: [
		| before |
		waited > self maxWaitMilliseconds ifTrue: [ ^ false ].
		self let: holders runWhile: [ Processor yield ].
		before := now.
		now := Time millisecondClockValue.
		waited := waited + (now - before min: 2) ].
	^ true
]

{ #category : 'accessing' }
StliveStandstill >> processes [
	"All others."

	^ processes
]

{ #category : 'private' }
StliveStandstill >> release [

	isOver ifTrue: [ ^ self ].
	isOver := true.
	cache := nil.
	self restore: lowered from: self heldPriority
]

{ #category : 'private' }
StliveStandstill >> restore: somePriorities from: aPriority [
	"A process that has chosen another priority meanwhile keeps it."

	somePriorities do: [ :each | each key priority = aPriority ifTrue: [ each key priority: each value ] ]
]

{ #category : 'private' }
StliveStandstill >> takesLock: aContext [

	^ aContext compiledCode method selector == #critical:
]

{ #category : 'accessing' }
StliveStandstill >> whenLifted: aBlockOrNil [
	"Evaluated in the guard, just before other processes run again."

	whenLifted := aBlockOrNil
]

{ #category : 'private' }
StliveStandstill >> wouldPreempt: aProcess [

	| execution |
	execution := StliveExecution current.
	^ aProcess priority >= self guardPriority and: [
		  (execution valueOf: StliveRole in: aProcess) ~~ #server and: [ (execution runsTimers: aProcess) not ] ]
]
