"
I am the environment outside tests, in which a forked process is left to itself.
"
Class {
	#name : 'DefaultExecutionEnvironment',
	#superclass : 'ExecutionEnvironment',
	#classInstVars : [
		'instance'
	],
	#category : 'Kernel-Processes',
	#package : 'Kernel-Processes'
}

{ #category : 'activating' }
DefaultExecutionEnvironment class >> beActiveDuring: aBlock [

	^ self instance beActiveDuring: aBlock
]

{ #category : 'accessing' }
DefaultExecutionEnvironment class >> instance [

	^ instance ifNil: [ instance := self new ]
]
