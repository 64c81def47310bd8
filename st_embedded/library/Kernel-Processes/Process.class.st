"
A green thread. The scheduler knows my first four slots by position. A snapshot keeps me only as a terminated process.
"
Class {
	#name : 'Process',
	#superclass : 'Object',
	#instVars : [
		'suspendedContext',
		'priority',
		'myList',
		'ticket',
		'name',
		'env',
		'parent',
		'effectiveProcess',
		'terminating'
	],
	#classVars : [
		'ErrorHandler'
	],
	#category : 'Kernel-Processes',
	#package : 'Kernel-Processes'
}

{ #category : 'error handling' }
Process class >> errorHandler: aBlockOrNil [
	"The block gets every exception that nothing handled, in the process that signalled it."

	ErrorHandler := aBlockOrNil
]

{ #category : 'instance creation' }
Process class >> forContext: aContext priority: priority [

	^ self new suspendedContext: aContext; priority: priority; inheritFrom: Processor activeProcess
]

{ #category : 'accessing' }
Process >> effectiveProcess [

	^ effectiveProcess ifNil: [ self ]
]

{ #category : 'stepping' }
Process >> evaluate: aBlock onBehalfOf: aProcess [
	"While the block runs in me, `Processor activeProcess` answers the other process."

	| previous |
	previous := effectiveProcess.
	effectiveProcess := aProcess.
	^ aBlock ensure: [ effectiveProcess := previous ]
]

{ #category : 'error handling' }
Process >> handleError: anException [

	ErrorHandler ifNotNil: [ ^ ErrorHandler value: anException ].
	[ Smalltalk printError: anException description , String cr , anException signalerContext shortStack ]
		on: Error
		do: [ Smalltalk printError: anException class name ].
	Smalltalk exit: 1
]

{ #category : 'initialization' }
Process >> inheritFrom: aProcess [

	parent := aProcess.
	aProcess installEnvIntoForked: self
]

{ #category : 'initialization' }
Process >> installEnvIntoForked: aProcess [

	env ifNil: [ ^ self ].
	env keysAndValuesDo: [ :variable :value | variable isInheritable ifTrue: [ aProcess psValueAt: variable put: value ] ]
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

	self == Processor realActiveProcess ifTrue: [ ^ false ].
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

{ #category : 'accessing' }
Process >> parent [
	"The process that made me."

	^ parent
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

	^ env ifNotNil: [ env at: variable ifAbsent: [ nil ] ]
]

{ #category : 'accessing' }
Process >> psValueAt: variable put: value [

	^ (env ifNil: [ env := IdentityDictionary new ]) at: variable put: value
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

{ #category : 'stepping' }
Process >> step [

	^ Processor realActiveProcess evaluate: [ suspendedContext := suspendedContext step ] onBehalfOf: self
]

{ #category : 'changing state' }
Process >> suspend [
	"Answers the semaphore or run queue that I was on. Once resumed, I go on as if the wait were over."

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
	self == Processor realActiveProcess ifTrue: [ self unwindThenSignal: done ].
	self suspend.
	suspendedContext hasPendingUnwindBlock ifFalse: [ suspendedContext := nil. ^ self ].
	suspendedContext := [ self unwindThenSignal: done ] asContextWithSender: suspendedContext.
	self priority: Processor realActiveProcess priority; resume.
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
