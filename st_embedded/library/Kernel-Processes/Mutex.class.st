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

	| process ticket |
	process := Processor activeProcess.
	owner == process ifTrue: [ ^ aBlock value ].
	ticket := { false }.
	^ [
		[ ticket at: 1 ] whileFalse: [ semaphore waitMarking: ticket ].
		owner := process.
		aBlock value ] ensure: [
		(ticket at: 1) ifTrue: [
			owner := nil.
			semaphore signal ] ]
]

{ #category : 'initialization' }
Mutex >> initialize [

	semaphore := Semaphore forMutualExclusion
]

{ #category : 'initialization' }
Mutex >> restoredFromSnapshot [

	owner := nil
]
