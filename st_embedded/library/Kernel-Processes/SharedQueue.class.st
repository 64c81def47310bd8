"
A queue between processes: `next` waits until there is something to take.
"
Class {
	#name : 'SharedQueue',
	#superclass : 'Object',
	#instVars : [
		'items',
		'lock',
		'available'
	],
	#category : 'Kernel-Processes',
	#package : 'Kernel-Processes'
}

{ #category : 'initialization' }
SharedQueue >> initialize [

	items := OrderedCollection new.
	lock := Semaphore forMutualExclusion.
	available := Semaphore new
]

{ #category : 'testing' }
SharedQueue >> isEmpty [

	^ items isEmpty
]

{ #category : 'testing' }
SharedQueue >> isNotEmpty [

	^ items notEmpty
]

{ #category : 'accessing' }
SharedQueue >> next [

	[ lock critical: [ items isEmpty ifFalse: [ ^ self takeFirst ] ].
	available wait ] repeat
]

{ #category : 'accessing' }
SharedQueue >> nextOrNil [

	^ lock critical: [ items isEmpty ifFalse: [ self takeFirst ] ]
]

{ #category : 'accessing' }
SharedQueue >> nextPut: anObject [

	lock critical: [ items addLast: anObject ].
	available signal.
	^ anObject
]

{ #category : 'testing' }
SharedQueue >> notEmpty [

	^ items notEmpty
]

{ #category : 'accessing' }
SharedQueue >> peek [

	^ lock critical: [ items isEmpty ifFalse: [ items first ] ]
]

{ #category : 'accessing' }
SharedQueue >> removeAll [

	lock critical: [ items removeAll ]
]

{ #category : 'accessing' }
SharedQueue >> size [

	^ items size
]

{ #category : 'private' }
SharedQueue >> takeFirst [

	items size = 1 ifTrue: [ available consumeAllSignals ].
	^ items removeFirst
]
