"
I am the environment of a running test. My watchdog holds it to its time limit, and my ProcessMonitorTestService watches what it forks.
"
Class {
	#name : 'TestExecutionEnvironment',
	#superclass : 'ExecutionEnvironment',
	#instVars : [
		'mainTestProcess',
		'monitor',
		'testCase',
		'testCompleted',
		'maxTimeForTest',
		'watchDogProcess',
		'watchDogSemaphore'
	],
	#category : 'SUnit',
	#package : 'SUnit'
}

{ #category : 'activating' }
TestExecutionEnvironment >> activated [

	mainTestProcess := Processor activeProcess.
	self startWatchDog
]

{ #category : 'accessing' }
TestExecutionEnvironment >> backgroundFailures [

	^ monitor testBackgroundFailures
]

{ #category : 'activating' }
TestExecutionEnvironment >> deactivated [

	watchDogProcess terminate
]

{ #category : 'accessing' }
TestExecutionEnvironment >> failures [

	^ monitor testFailures
]

{ #category : 'accessing' }
TestExecutionEnvironment >> findService: aClass ifAbsent: aBlock [

	^ (monitor isKindOf: aClass) ifTrue: [ monitor ] ifFalse: [ aBlock value ]
]

{ #category : 'accessing' }
TestExecutionEnvironment >> forkedProcesses [

	^ monitor forkedProcesses
]

{ #category : 'running' }
TestExecutionEnvironment >> handleException: anException [

	monitor isEnabled ifTrue: [ monitor handleException: anException ].
	anException pass
]

{ #category : 'initialization' }
TestExecutionEnvironment >> initialize [

	super initialize.
	testCompleted := true.
	monitor := ProcessMonitorTestService new executionEnvironment: self
]

{ #category : 'testing' }
TestExecutionEnvironment >> isMainTestProcessFailed [

	^ self failures includesKey: mainTestProcess
]

{ #category : 'testing' }
TestExecutionEnvironment >> isTest [

	^ true
]

{ #category : 'accessing' }
TestExecutionEnvironment >> mainTestProcess [

	^ mainTestProcess
]

{ #category : 'accessing' }
TestExecutionEnvironment >> maxTimeForTest [

	^ maxTimeForTest
]

{ #category : 'accessing' }
TestExecutionEnvironment >> maxTimeForTest: aDuration [
	"The time counts from now."

	maxTimeForTest := aDuration.
	watchDogSemaphore ifNotNil: [ watchDogSemaphore signal ]
]

{ #category : 'processes' }
TestExecutionEnvironment >> prepareForNewProcess: aProcess [

	(watchDogProcess notNil and: [ monitor isEnabled ]) ifTrue: [ monitor handleNewProcess: aProcess ]
]

{ #category : 'accessing' }
TestExecutionEnvironment >> processMonitor [

	^ monitor
]

{ #category : 'running' }
TestExecutionEnvironment >> runTestCase: aTestCase [

	testCase := aTestCase.
	testCompleted := false.
	self maxTimeForTest: aTestCase defaultTimeLimit.
	[ [ self runToCompletion: aTestCase ] on: Exception do: [ :exception | self handleException: exception ] ] ensure: [
		testCompleted := true.
		watchDogSemaphore signal.
		monitor cleanUpAfterTest ]
]

{ #category : 'running' }
TestExecutionEnvironment >> runTestsBy: aBlock [

	^ aBlock value
]

{ #category : 'private' }
TestExecutionEnvironment >> runToCompletion: aTestCase [

	[ aTestCase runCase ] ensure: [
		(monitor isEnabled and: [ mainTestProcess isTerminating not ]) ifTrue: [ monitor handleCompletedTest ] ]
]

{ #category : 'private' }
TestExecutionEnvironment >> startWatchDog [

	watchDogSemaphore := Semaphore new.
	watchDogProcess := [ [ self watch ] repeat ] forkAt: Processor timingPriority - 1 named: 'test watchdog'
]

{ #category : 'accessing' }
TestExecutionEnvironment >> testCase [

	^ testCase
]

{ #category : 'private' }
TestExecutionEnvironment >> watch [
	"Each signal starts the time anew."

	testCompleted ifTrue: [ ^ watchDogSemaphore wait ].
	((watchDogSemaphore wait: maxTimeForTest) and: [ testCompleted not and: [ mainTestProcess isSuspended not ] ]) ifTrue: [
		mainTestProcess signalException: TestTookTooMuchTime new ]
]
