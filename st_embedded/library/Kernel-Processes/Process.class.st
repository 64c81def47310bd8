"
A green thread. The runtime knows my first five slots by position. A snapshot keeps me only as a terminated process.
"
Class {
	#name : 'Process',
	#superclass : 'Object',
	#instVars : [
		'suspendedContext',
		'priority',
		'myList',
		'ticket',
		'env',
		'name',
		'terminating'
	],
	#category : 'Kernel-Processes',
	#package : 'Kernel-Processes'
}

{ #category : 'instance creation' }
Process class >> forContext: aContext priority: priority [

	| process |
	process := self basicNew suspendedContext: aContext; priority: priority.
	Processor activeProcess installEnvIntoForked: process.
	^ process
]

{ #category : 'initialization' }
Process >> installEnvIntoForked: aProcess [

	| pairs |
	pairs := env ifNil: [ ^ self ].
	1 to: pairs size do: [ :index |
		| variable |
		variable := (pairs at: index) at: 1.
		variable isInheritable ifTrue: [ variable installValue: ((pairs at: index) at: 2) intoForked: aProcess from: self ] ]
]

{ #category : 'testing' }
Process >> isActiveProcess [

	^ self == Processor activeProcess
]

{ #category : 'testing' }
Process >> isReady [

	^ myList isArray
]

{ #category : 'testing' }
Process >> isSuspended [

	^ myList isNil and: [ self isActiveProcess not and: [ self isTerminated not ] ]
]

{ #category : 'testing' }
Process >> isTerminated [

	self == Processor activeProcess ifTrue: [ ^ false ].
	^ suspendedContext isNil or: [ suspendedContext isDead or: [ suspendedContext selector == #terminateRealActive ] ]
]

{ #category : 'testing' }
Process >> isTerminating [

	^ terminating == true
]

{ #category : 'testing' }
Process >> isWaiting [

	^ myList isNotNil and: [ self isReady not ]
]

{ #category : 'accessing' }
Process >> name [

	^ name ifNil: [ self identityHash printString ]
]

{ #category : 'accessing' }
Process >> name: aString [

	name := aString
]

{ #category : 'printing' }
Process >> printOn: aStream [

	aStream nextPutAll: 'a Process in '; print: suspendedContext
]

{ #category : 'accessing' }
Process >> priority [

	^ priority
]

{ #category : 'accessing' }
Process >> priority: anInteger [

	<primitive: 'Process.setPriority'>
	^ self error: 'Invalid priority: ' , anInteger printString
]

{ #category : 'accessing' }
Process >> psValueAt: variable [

	<primitive: 'Process.variable'>
	^ self primitiveFailed
]

{ #category : 'accessing' }
Process >> psValueAt: variable put: value [

	<primitive: 'Process.setVariable'>
	^ self primitiveFailed
]

{ #category : 'changing state' }
Process >> resume [

	<primitive: 'Process.resume'>
	^ self error: 'Only a suspended process can be resumed'
]

{ #category : 'changing state' }
Process >> signalException: anException [

	| wasRunnable |
	self isActiveProcess ifTrue: [ ^ anException signal ].
	self isTerminated ifTrue: [ ^ self ].
	wasRunnable := self suspend isNotNil.
	suspendedContext := [ anException signal ] asContextWithSender: suspendedContext.
	wasRunnable ifTrue: [ self resume ]
]

{ #category : 'changing state' }
Process >> suspend [
	"Answers what I was waiting on, or my run queue. A plain `wait` is over once I am resumed; a timed one, or one for a lock, goes on."

	<primitive: 'Process.suspend'>
	^ self primitiveFailed
]

{ #category : 'accessing' }
Process >> suspendedContext [

	^ suspendedContext
]

{ #category : 'accessing' }
Process >> suspendedContext: aContext [

	suspendedContext := aContext
]

{ #category : 'accessing' }
Process >> suspendingList [

	^ myList
]

{ #category : 'changing state' }
Process >> terminate [
	"My unwind blocks run in me, before this returns."

	| done |
	self isTerminated ifTrue: [ ^ self ].
	terminating := true.
	done := Semaphore new.
	self == Processor activeProcess ifTrue: [ self unwindThenSignal: done ].
	self suspend.
	suspendedContext hasPendingUnwindBlock ifFalse: [ suspendedContext := nil. ^ self ].
	suspendedContext := [ self unwindThenSignal: done ] asContextWithSender: suspendedContext.
	self priority: Processor activeProcess priority; resume.
	done wait
]

{ #category : 'changing state' }
Process >> unwindThenSignal: aSemaphore [
	"An unwind block that leaves early must not bring the process back to life."

	| context |
	context := thisContext.
	[ context unwindTo: nil ] ensure: [
		context hasPendingUnwindBlock ifTrue: [ self unwindThenSignal: aSemaphore ].
		self priority: Processor highestPriority.
		aSemaphore signal.
		Processor terminateRealActive ]
]
