"
I hold the StliveObjectWatches, keep the runtime's StliveWriteBarrier on their parts, and tell them of each write.

My lock is a plain one. The server's own changes the priority of a process, which would let others into the middle of a collection's method.
"
Class {
	#name : 'StliveObjectWatches',
	#superclass : 'StliveService',
	#instVars : [
		'lock',
		'watches',
		'barrier'
	],
	#category : 'Stlive-Breakpoints',
	#package : 'Stlive-Breakpoints'
}

{ #category : 'watching' }
StliveObjectWatches >> beOnly: someWatches [

	someWatches = watches ifTrue: [ ^ self ].
	lock critical: [
		| old |
		old := watches.
		old ifEmpty: [ barrier start ].
		watches := someWatches.
		old do: [ :each | (watches includes: each) ifFalse: [ each parts removeAll ] ].
		watches do: [ :each | (old includes: each) ifFalse: [ each parts addAll ] ].
		watches ifEmpty: [ barrier stop ] ]
]

{ #category : 'watching' }
StliveObjectWatches >> canWatch: anObject [

	^ (StliveObjectParts canHave: anObject) and: [ self critical: [ (barrier isReadOnly: anObject) not ] ]
]

{ #category : 'writes' }
StliveObjectWatches >> critical: aBlock [

	^ StliveRole busyDuring: [ lock critical: aBlock ]
]

{ #category : 'initialization' }
StliveObjectWatches >> initialize [

	super initialize.
	lock := Mutex new.
	watches := #(  ).
	barrier := StliveExecution current writeBarrierClass for: self
]

{ #category : 'writes' }
StliveObjectWatches >> lower [

	watches do: [ :each | each parts removeAll ]
]

{ #category : 'writes' }
StliveObjectWatches >> note: someChanges [
	"Under my lock. Answer the watches that they concern."

	^ watches select: [ :watch | (someChanges count: [ :each | watch parts note: each ]) > 0 ]
]

{ #category : 'watching' }
StliveObjectWatches >> obstacleIn: aPart [

	^ barrier obstacleIn: aPart
]

{ #category : 'parts' }
StliveObjectWatches >> protect: aPart [

	barrier add: aPart
]

{ #category : 'writes' }
StliveObjectWatches >> raise [

	watches do: [ :each | each parts removeAll; addAll ]
]

{ #category : 'parts' }
StliveObjectWatches >> release: aPart [

	(watches anySatisfy: [ :each | each parts includes: aPart ]) ifFalse: [ barrier remove: aPart ]
]

{ #category : 'lifecycle' }
StliveObjectWatches >> stop [
	"Without the lock, whose holder may be a process of a snapshot."

	watches := #(  ).
	barrier stop
]

{ #category : 'writes' }
StliveObjectWatches >> tell: someWatches changedBy: aContext [

	(StliveRole value isNil and: [ StliveServer isServing ]) ifTrue: [ someWatches do: [ :each | each changedBy: aContext ] ]
]

{ #category : 'watching' }
StliveObjectWatches >> unseenWritesTo: anObject [

	^ barrier unseenWritesTo: anObject
]

{ #category : 'writes' }
StliveObjectWatches >> watchesOf: someObjects [

	^ watches select: [ :watch | someObjects anySatisfy: [ :each | watch parts includes: each ] ]
]
