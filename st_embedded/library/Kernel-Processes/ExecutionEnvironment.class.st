"
I look after the processes that some code forks. A process has one environment, and hands it down to its children.
"
Class {
	#name : 'ExecutionEnvironment',
	#superclass : 'Object',
	#category : 'Kernel-Processes',
	#package : 'Kernel-Processes'
}

{ #category : 'activating' }
ExecutionEnvironment >> activated [
]

{ #category : 'activating' }
ExecutionEnvironment >> beActiveDuring: aBlock [

	| outer |
	CurrentExecutionEnvironment value == self ifTrue: [ ^ aBlock value ].
	outer := CurrentExecutionEnvironment value.
	CurrentExecutionEnvironment value: self.
	^ [ self activated. aBlock value ] ensure: [
		CurrentExecutionEnvironment value: outer.
		self deactivated ]
]

{ #category : 'activating' }
ExecutionEnvironment >> deactivated [
]

{ #category : 'testing' }
ExecutionEnvironment >> isTest [

	^ false
]

{ #category : 'processes' }
ExecutionEnvironment >> prepareForNewProcess: aProcess [
]
