"
A lock that the process which holds it may take again. The primitives know my slots by position.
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

	| ticket |
	owner == Processor activeProcess ifTrue: [ ^ aBlock value ].
	ticket := { false }.
	^ [ self lockMarking: ticket. aBlock value ] ensure: [ self unlockIfMarked: ticket ]
]

{ #category : 'initialization' }
Mutex >> initialize [

	semaphore := Semaphore forMutualExclusion
]

{ #category : 'private' }
Mutex >> lockMarking: ticket [
	"The primitive takes a lock that is free."

	<primitive: 'Mutex.lock'>
	[ ticket at: 1 ] whileFalse: [ semaphore waitMarking: ticket ].
	owner := Processor activeProcess
]

{ #category : 'initialization' }
Mutex >> restoredFromSnapshot [

	owner := nil
]

{ #category : 'private' }
Mutex >> unlockIfMarked: ticket [
	"The primitive frees a lock that nobody waits for."

	<primitive: 'Mutex.unlock'>
	(ticket at: 1) ifTrue: [
		owner := nil.
		semaphore signal ]
]
