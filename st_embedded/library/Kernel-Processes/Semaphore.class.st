"
Counts signals, and holds the processes that wait for one. The scheduler knows my first two slots by position.
"
Class {
	#name : 'Semaphore',
	#superclass : 'Object',
	#instVars : [
		'excessSignals',
		'waiting',
		'isLock'
	],
	#category : 'Kernel-Processes',
	#package : 'Kernel-Processes'
}

{ #category : 'instance creation' }
Semaphore class >> forMutualExclusion [

	^ self new beLock
]

{ #category : 'initialization' }
Semaphore >> beLock [

	isLock := true.
	excessSignals := 1
]

{ #category : 'private' }
Semaphore >> clock [
	"Milliseconds on a clock that never jumps."

	<primitive: 'Semaphore.clock'>
	^ self primitiveFailed
]

{ #category : 'communication' }
Semaphore >> consumeAllSignals [

	excessSignals := 0
]

{ #category : 'communication' }
Semaphore >> critical: aBlock [

	| ticket |
	ticket := { false }.
	^ [
		[ ticket at: 1 ] whileFalse: [ self waitMarking: ticket ].
		aBlock value ] ensure: [ (ticket at: 1) ifTrue: [ self signal ] ]
]

{ #category : 'accessing' }
Semaphore >> excessSignals [

	^ excessSignals
]

{ #category : 'initialization' }
Semaphore >> initialize [

	excessSignals := 0.
	waiting := Array new: 0
]

{ #category : 'testing' }
Semaphore >> isEmpty [

	^ waiting size = 0
]

{ #category : 'testing' }
Semaphore >> isSignaled [

	^ excessSignals > 0
]

{ #category : 'initialization' }
Semaphore >> restoredFromSnapshot [
	"Whoever held the lock did not come along."

	isLock == true ifTrue: [ excessSignals := 1 ]
]

{ #category : 'communication' }
Semaphore >> signal [

	<primitive: 'Semaphore.signal'>
	^ self primitiveFailed
]

{ #category : 'communication' }
Semaphore >> signalAll [

	waiting size timesRepeat: [ self signal ]
]

{ #category : 'accessing' }
Semaphore >> size [

	^ waiting size
]

{ #category : 'communication' }
Semaphore >> wait [

	<primitive: 'Semaphore.wait'>
	^ self primitiveFailed
]

{ #category : 'communication' }
Semaphore >> wait: aDuration [

	^ self waitTimeoutMilliseconds: aDuration asMilliSeconds
]

{ #category : 'communication' }
Semaphore >> wait: aDuration onCompletion: completionBlock onTimeout: timeoutBlock [

	^ (self wait: aDuration) ifTrue: [ timeoutBlock value ] ifFalse: [ completionBlock value ]
]

{ #category : 'communication' }
Semaphore >> waitMarking: ticket [
	"Puts true into the Array at the very moment that the signal is taken."

	<primitive: 'Semaphore.wait'>
	^ self primitiveFailed
]

{ #category : 'private' }
Semaphore >> waitMarking: ticket until: deadline [

	<primitive: 'Semaphore.wait'>
	^ self primitiveFailed
]

{ #category : 'communication' }
Semaphore >> waitTimeoutMSecs: milliseconds [

	^ self waitTimeoutMilliseconds: milliseconds
]

{ #category : 'communication' }
Semaphore >> waitTimeoutMilliseconds: milliseconds [
	"Answers whether the time ran out."

	| ticket deadline |
	ticket := { false }.
	deadline := self clock + milliseconds asFloat.
	[
	self waitMarking: ticket until: deadline.
	(ticket at: 1) or: [ self clock >= deadline ] ] whileFalse.
	^ (ticket at: 1) not
]

{ #category : 'communication' }
Semaphore >> waitTimeoutSeconds: seconds [

	^ self waitTimeoutMilliseconds: seconds * 1000
]
