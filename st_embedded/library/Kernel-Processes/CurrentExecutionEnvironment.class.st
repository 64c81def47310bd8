"
I hold the active process's ExecutionEnvironment, and tell it of each fork.
"
Class {
	#name : 'CurrentExecutionEnvironment',
	#superclass : 'ProcessLocalVariable',
	#category : 'Kernel-Processes',
	#package : 'Kernel-Processes'
}

{ #category : 'testing' }
CurrentExecutionEnvironment class >> isInheritable [

	^ true
]

{ #category : 'accessing' }
CurrentExecutionEnvironment >> default [

	^ DefaultExecutionEnvironment instance
]

{ #category : 'inheriting' }
CurrentExecutionEnvironment >> installValue: anEnvironment intoForked: newProcess from: ownerProcess [

	super installValue: anEnvironment intoForked: newProcess from: ownerProcess.
	anEnvironment ifNotNil: [ anEnvironment prepareForNewProcess: newProcess ]
]
