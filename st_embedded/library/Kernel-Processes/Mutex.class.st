"
A lock that the process which holds it may take again.
"
Class {
	#name : 'Mutex',
	#superclass : 'Object',
	#instVars : [
		'semaphore',
		'owner'
	],
	#category : 'Kernel-Processes',
	#package : 'Kernel-Processes'
}

{ #category : 'mutual exclusion' }
Mutex >> critical: aBlock [

	| process |
	process := Processor activeProcess.
	owner == process ifTrue: [ ^ aBlock value ].
	^ semaphore critical: [ [ owner := process. aBlock value ] ensure: [ owner := nil ] ]
]

{ #category : 'initialization' }
Mutex >> initialize [

	semaphore := Semaphore forMutualExclusion
]

{ #category : 'initialization' }
Mutex >> restoredFromSnapshot [

	owner := nil
]
