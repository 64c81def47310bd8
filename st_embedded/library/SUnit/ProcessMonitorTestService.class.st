"
I watch the processes that a test forks. One that fails is held still, and fails the test at its end. Those that are left then are terminated.
A test may change each of these rules for itself, through #executionProcessMonitor.
"
Class {
	#name : 'ProcessMonitorTestService',
	#superclass : 'Object',
	#instVars : [
		'executionEnvironment',
		'forkedProcesses',
		'testFailures',
		'isEnabled',
		'holdsFailures',
		'failsLeftovers',
		'terminatesLeftovers'
	],
	#category : 'SUnit',
	#package : 'SUnit'
}

{ #category : 'configuring' }
ProcessMonitorTestService >> allowTestToLeaveProcesses [

	failsLeftovers := false
]

{ #category : 'events' }
ProcessMonitorTestService >> cleanUpAfterTest [

	terminatesLeftovers ifTrue: [ forkedProcesses copy do: [ :each | each terminate ] ].
	self reset
]

{ #category : 'configuring' }
ProcessMonitorTestService >> disable [

	isEnabled := false
]

{ #category : 'configuring' }
ProcessMonitorTestService >> disableProcessesTermination [

	terminatesLeftovers := false
]

{ #category : 'configuring' }
ProcessMonitorTestService >> enable [

	isEnabled := true
]

{ #category : 'accessing' }
ProcessMonitorTestService >> executionEnvironment: anEnvironment [

	executionEnvironment := anEnvironment
]

{ #category : 'configuring' }
ProcessMonitorTestService >> failTestLeavingProcesses [

	failsLeftovers := true
]

{ #category : 'accessing' }
ProcessMonitorTestService >> forkedProcesses [

	^ forkedProcesses
]

{ #category : 'events' }
ProcessMonitorTestService >> handleCompletedTest [

	forkedProcesses isEmpty ifTrue: [ ^ self ].
	self letProcessesFinish.
	(testFailures keys anySatisfy: [ :each | each isSuspended ]) ifTrue: [
		[ TestFailedByForkedProcess signalFrom: executionEnvironment ] on: UnhandledError do: [ :unhandled |
			self passBackgroundFailures.
			unhandled pass ] ].
	(failsLeftovers and: [ self runningProcesses notEmpty and: [ executionEnvironment isMainTestProcessFailed not ] ]) ifTrue: [
		TestLeftRunningProcess signalFrom: executionEnvironment ]
]

{ #category : 'events' }
ProcessMonitorTestService >> handleException: anException [

	| process |
	process := Processor activeProcess.
	(anException isKindOf: Halt) ifTrue: [ ^ self passBackgroundFailures ].
	(process isTerminating or: [ (self isFailure: anException) not ]) ifTrue: [ ^ self ].
	testFailures at: process put: anException.
	(anException isKindOf: UnhandledException) ifFalse: [ ^ self ].
	process == executionEnvironment mainTestProcess ifTrue: [ ^ self passBackgroundFailures ].
	holdsFailures ifTrue: [ process suspend ]
]

{ #category : 'events' }
ProcessMonitorTestService >> handleNewProcess: aProcess [
	"It has not started yet, so its block can still be wrapped."

	| block |
	block := aProcess suspendedContext closure ifNil: [ ^ self ].
	forkedProcesses add: aProcess.
	aProcess suspendedContext: [
		block on: UnhandledException do: [ :unhandled |
			self handleException: unhandled.
			unhandled pass ].
		Processor terminateRealActive ] asContext
]

{ #category : 'initialization' }
ProcessMonitorTestService >> initialize [

	super initialize.
	self reset
]

{ #category : 'testing' }
ProcessMonitorTestService >> isEnabled [

	^ isEnabled
]

{ #category : 'testing' }
ProcessMonitorTestService >> isFailure: anException [

	(anException isKindOf: Warning) ifTrue: [ ^ (anException isKindOf: Deprecation) not ].
	^ (Notification , TestSkipped , DirtyTestError handles: anException) not
]

{ #category : 'private' }
ProcessMonitorTestService >> letProcessesFinish [
	"Yielding reaches only those of the same priority. It goes on for as long as some of them end."

	| left count |
	left := self runningProcesses.
	(left anySatisfy: [ :each | each priority ~= Processor activePriority ]) ifTrue: [ ^ self ].
	count := 0.
	[ left isEmpty or: [ left size = count ] ] whileFalse: [
		count := left size.
		Processor yield.
		left := left reject: [ :each | each isTerminated ] ]
]

{ #category : 'configuring' }
ProcessMonitorTestService >> passBackgroundFailures [
	"Someone is debugging, so each failure goes on to the debugger and no process is taken away."

	holdsFailures := terminatesLeftovers := false.
	testFailures keys do: [ :each | each isSuspended ifTrue: [ each resume ] ]
]

{ #category : 'initialization' }
ProcessMonitorTestService >> reset [

	forkedProcesses := OrderedCollection new.
	testFailures := OrderedDictionary new.
	isEnabled := holdsFailures := terminatesLeftovers := true.
	failsLeftovers := false
]

{ #category : 'accessing' }
ProcessMonitorTestService >> runningProcesses [

	^ forkedProcesses select: [ :each | (each isSuspended | each isTerminated) not ]
]

{ #category : 'accessing' }
ProcessMonitorTestService >> shouldSuspendBackgroundFailures [

	^ holdsFailures
]

{ #category : 'configuring' }
ProcessMonitorTestService >> shouldSuspendBackgroundFailures: aBoolean [

	holdsFailures := aBoolean
]

{ #category : 'configuring' }
ProcessMonitorTestService >> terminateProcessesAfterTest [

	terminatesLeftovers := true
]

{ #category : 'accessing' }
ProcessMonitorTestService >> testBackgroundFailures [

	^ testFailures copy removeKey: executionEnvironment mainTestProcess ifAbsent: [  ]; yourself
]

{ #category : 'accessing' }
ProcessMonitorTestService >> testFailures [
	"The latest exception of each process that has failed."

	^ testFailures
]
