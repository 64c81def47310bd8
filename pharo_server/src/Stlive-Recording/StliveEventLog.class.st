"
I hold the newest events of one record, each as three fields: its StliveSite, its subject and its value. The time of an event is its number, from 1. The state at a time is the one before that event.

Any process may add to me at any moment, without a lock. A process is preempted only as it enters a method or loops, so each change of my state is one run of primitives.
"
Class {
	#name : 'StliveEventLog',
	#superclass : 'Object',
	#instVars : [
		'chunk',
		'position',
		'count',
		'latestSubject',
		'chunks',
		'firstChunk'
	],
	#category : 'Stlive-Recording',
	#package : 'Stlive-Recording'
}

{ #category : 'instance creation' }
StliveEventLog class >> chunks: aCount [

	^ self basicNew setChunks: aCount
]

{ #category : 'constants' }
StliveEventLog class >> eventsInChunk [
	"The methods that run for each event have this number, and three times it, as literals."

	^ 2048
]

{ #category : 'adding' }
StliveEventLog >> add: aSite on: aSubject value: aValue [
	"Answer its time."

	| at |
	[ position = 6144 ] whileTrue: [ self addChunk ].
	at := position.
	position := at + 3.
	chunk at: at + 1 put: aSite.
	chunk at: at + 2 put: (latestSubject := aSubject).
	aValue == nil ifFalse: [ chunk at: at + 3 put: aValue ].
	^ count := count + 1
]

{ #category : 'adding' }
StliveEventLog >> addChunk [

	| new number |
	new := StliveEventChunk basicNew: 6144.
	position = 6144 ifFalse: [ ^ self ].
	number := count // 2048.
	number - firstChunk >= chunks basicSize ifTrue: [ firstChunk := firstChunk + 1 ].
	chunks at: number \\ chunks basicSize + 1 put: new.
	chunk := new.
	position := 0
]

{ #category : 'enumerating' }
StliveEventLog >> before: aTime do: aBlock [
	"Newest first. aBlock gets the time, the site, the subject and the value."

	self before: aTime downTo: 1 do: aBlock
]

{ #category : 'enumerating' }
StliveEventLog >> before: aTime downTo: anEarlierTime about: anObject do: aBlock [
	"As #before:downTo:do:, for one subject, and several times as quick. aBlock gets the time, the site and the value."

	| time stop |
	time := (aTime min: self end) - 1.
	stop := anEarlierTime max: self first.
	[ time >= stop ] whileTrue: [
		| base fields |
		base := time - 1 // 2048 * 2048.
		fields := self chunkAt: base // 2048.
		time - 1 - base * 3 + 2 to: (stop - 1 - base max: 0) * 3 + 2 by: -3 do: [ :at |
			(fields at: at) == anObject ifTrue: [ aBlock value: base + (at // 3) + 1 value: (fields at: at - 1) value: (fields at: at + 1) ] ].
		time := base ]
]

{ #category : 'enumerating' }
StliveEventLog >> before: aTime downTo: anEarlierTime do: aBlock [

	| time stop |
	time := (aTime min: self end) - 1.
	stop := anEarlierTime max: self first.
	[ time >= stop ] whileTrue: [
		| fields at |
		fields := self chunkAt: time - 1 // 2048.
		at := time - 1 \\ 2048 * 3.
		[ at >= 0 and: [ time >= stop ] ] whileTrue: [
			aBlock value: time value: (fields at: at + 1) value: (fields at: at + 2) value: (fields at: at + 3).
			at := at - 3.
			time := time - 1 ] ]
]

{ #category : 'enumerating' }
StliveEventLog >> callsOf: anActivation before: aTime do: aBlock [
	"The events by which it moves on, newest first."

	self before: aTime downTo: anActivation enteredAt about: anActivation do: [ :time :site :value |
		(site isChange or: [ site kind == #switch or: [ site kind == #signal ] ]) ifFalse: [ aBlock value: time value: site value: value ] ]
]

{ #category : 'accessing' }
StliveEventLog >> chunkAt: aNumber [
	"Counting from 0."

	aNumber < firstChunk ifTrue: [
		StliveError code: 'stale_ref' message: 'That part of the record has been dropped, to keep it within its memory limit.' ].
	^ chunks at: aNumber \\ chunks basicSize + 1
]

{ #category : 'accessing' }
StliveEventLog >> dropFirstChunk [

	firstChunk >= (count - 1 // 2048) ifTrue: [ ^ self ].
	chunks at: firstChunk \\ chunks basicSize + 1 put: nil.
	firstChunk := firstChunk + 1
]

{ #category : 'accessing' }
StliveEventLog >> end [
	"The time that the next event will have, which is that of the present."

	^ count + 1
]

{ #category : 'accessing' }
StliveEventLog >> first [

	^ firstChunk * 2048 + 1
]

{ #category : 'accessing' }
StliveEventLog >> firstChunk [

	^ firstChunk
]

{ #category : 'enumerating' }
StliveEventLog >> from: aTime do: aBlock [

	self from: aTime upTo: self end do: aBlock
]

{ #category : 'enumerating' }
StliveEventLog >> from: aTime upTo: aLaterTime do: aBlock [
	"Oldest first, and without the event at aLaterTime."

	| time |
	time := aTime max: self first.
	[ time < aLaterTime ] whileTrue: [
		| fields at |
		fields := self chunkAt: time - 1 // 2048.
		at := time - 1 \\ 2048 * 3.
		[ at < 6144 and: [ time < aLaterTime ] ] whileTrue: [
			aBlock value: time value: (fields at: at + 1) value: (fields at: at + 2) value: (fields at: at + 3).
			at := at + 3.
			time := time + 1 ] ]
]

{ #category : 'accessing' }
StliveEventLog >> latestSubject [

	^ latestSubject
]

{ #category : 'initialization' }
StliveEventLog >> setChunks: aCount [
	"The first event stands for the start, so that there is always a latest one."

	chunks := StliveEventChunk basicNew: aCount.
	position := 6144.
	count := firstChunk := 0.
	self add: (StliveSite kind: #switch) on: nil value: nil
]

{ #category : 'accessing' }
StliveEventLog >> siteAt: aTime [

	^ (self chunkAt: aTime - 1 // 2048) at: aTime - 1 \\ 2048 * 3 + 1
]

{ #category : 'accessing' }
StliveEventLog >> subjectAt: aTime [

	^ (self chunkAt: aTime - 1 // 2048) at: aTime - 1 \\ 2048 * 3 + 2
]

{ #category : 'accessing' }
StliveEventLog >> valueAt: aTime [

	^ (self chunkAt: aTime - 1 // 2048) at: aTime - 1 \\ 2048 * 3 + 3
]
