"
I am the times at which one object has changed, oldest first. I keep its state at some of them, so that no question has to undo all the later ones.

While a record is live, each write to a collection passes the recorder. So the times that an index finds wait in earlier, newest first, until someone asks about my object.
"
Class {
	#name : 'StliveObjectChanges',
	#superclass : 'Object',
	#instVars : [
		'times',
		'earlier',
		'earlierCount',
		'checkpoints',
		'from',
		'upTo'
	],
	#category : 'Stlive-Past',
	#package : 'Stlive-Past'
}

{ #category : 'adding' }
StliveObjectChanges >> addEarlier: aTime [

	earlierCount = earlier basicSize ifTrue: [
		| larger |
		larger := StliveEventChunk basicNew: earlierCount * 2.
		1 to: earlierCount do: [ :index | larger at: index put: (earlier at: index) ].
		earlier := larger ].
	earlierCount := earlierCount + 1.
	earlier at: earlierCount put: aTime
]

{ #category : 'searching' }
StliveObjectChanges >> coverFrom: aTime of: anActivation in: aLog [
	"Answer myself, with all its changes from aTime on; or nil if it has none."

	| start end later |
	start := aTime max: anActivation enteredAt.
	end := anActivation endIn: aLog.
	upTo ifNil: [ from := upTo := end ].
	later := OrderedCollection new.
	aLog before: end downTo: upTo about: anActivation do: [ :time :site :old | site isChange ifTrue: [ later addFirst: time ] ].
	self times addAllLast: later.
	upTo := upTo max: end.
	aLog before: from downTo: start about: anActivation do: [ :time :site :old | site isChange ifTrue: [ times addFirst: time ] ].
	from := from min: start.
	^ times isEmpty ifFalse: [ self ]
]

{ #category : 'accessing' }
StliveObjectChanges >> indexFrom: aTime [
	"Of the first change at or after aTime."

	| low high |
	low := 1.
	high := self times size + 1.
	[ low < high ] whileTrue: [
		| middle |
		middle := low + high // 2.
		(times at: middle) < aTime ifTrue: [ low := middle + 1 ] ifFalse: [ high := middle ] ].
	^ low
]

{ #category : 'initialization' }
StliveObjectChanges >> initialize [

	super initialize.
	earlier := StliveEventChunk basicNew: 2.
	earlierCount := 0
]

{ #category : 'accessing' }
StliveObjectChanges >> stateAt: aTime in: aLog present: aBlock [
	"aBlock answers the state at the end of the log, or nil."

	| first index state spacing |
	first := index := self indexFrom: aTime.
	checkpoints
		ifNil: [ index := times size + 1 ]
		ifNotNil: [ [ index > times size or: [ checkpoints includesKey: (times at: index) ] ] whileFalse: [ index := index + 1 ] ].
	state := (index > times size ifTrue: [ aBlock value ] ifFalse: [ (checkpoints at: (times at: index)) copy ]) ifNil: [ ^ nil ].
	spacing := 64 max: state size.
	index - 1 to: first by: -1 do: [ :each |
		| time |
		time := times at: each.
		state := (state undo: (aLog siteAt: time) old: (aLog valueAt: time)) ifNil: [ ^ nil ].
		index - each \\ spacing = 0 ifTrue: [ (checkpoints ifNil: [ checkpoints := Dictionary new ]) at: time put: state copy ] ].
	^ state
]

{ #category : 'accessing' }
StliveObjectChanges >> times [

	times ifNil: [ times := OrderedCollection new: earlierCount + 1 ].
	1 to: earlierCount do: [ :index | times addFirst: (earlier at: index) ].
	earlierCount := 0.
	^ times
]
