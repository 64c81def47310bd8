"
I suspend the code that is running when a launched image grows beyond its limit. Each alarm raises the threshold by a quarter, so that the stop can be inspected and resumed. At twice the limit the VM itself refuses, which also covers a single huge object and processes that no run forked.
"
Class {
	#name : 'StliveMemoryWatch',
	#superclass : 'StliveService',
	#instVars : [
		'limit',
		'threshold'
	],
	#category : 'Stlive-Recovery-Pharo',
	#package : 'Stlive-Recovery-Pharo'
}

{ #category : 'private' }
StliveMemoryWatch >> interruptRuns [
	"A process that waits is not the one that allocates."

	StliveRuns current active do: [ :run |
		run processes do: [ :each |
			(each isSuspended or: [ each suspendingList isKindOf: Semaphore ]) ifFalse: [
				(StliveRuns current sessionFor: each in: run) control interruptFor: 'memory' ] ] ]
]

{ #category : 'private' }
StliveMemoryWatch >> nextThreshold [

	^ limit max: self used + (limit // 4)
]

{ #category : 'initialization' }
StliveMemoryWatch >> start [

	limit := ((server settingAt: 'memory_mb') ifNil: [ ^ self ]) * 1024 * 1024.
	threshold := limit.
	Smalltalk vm maxOldSpaceSize: (limit max: self used) * 2
]

{ #category : 'private' }
StliveMemoryWatch >> used [
	"Parameter 54 is the free part of old space."

	^ Smalltalk vm memorySize - (Smalltalk vm parameterAt: 54)
]

{ #category : 'events' }
StliveMemoryWatch >> watchRuns [

	| isOver |
	limit ifNil: [ ^ self ].
	threshold := threshold min: self nextThreshold.
	self used > threshold ifFalse: [ ^ self ].
	Smalltalk garbageCollect.
	isOver := self used > (limit max: threshold - (limit // 8)).
	threshold := self nextThreshold.
	isOver ifTrue: [ self interruptRuns ]
]
