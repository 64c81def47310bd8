"
I hold the newest events of one record. Each has a StliveSite, a subject and a value. The time of an event is its number, from 1. The state at a time is the one before that event.

Most of what recording costs is the garbage collector's work on my pointers, so I keep few. A chunk of 2,048 events has one word for each, and a list of objects. The word's fields are, from the lowest bit:

13 bits	where the subject is among the objects
8 bits	how far after it the value is, or 0 for nil
11 bits	the site's number in the code of the subject, which is an activation; or 0, and the site follows the subject

Events in a row share their subject. The newest chunk's objects are in a buffer, which I use again unless a reader has had it.

Any process may add to me at any moment, without a lock. A process is preempted only as it enters a method or loops, so each change of my state is one run of primitives.

On the path of an event, each assignment to a slot is a statement of its own. Where its value is used, Pharo's JIT calls the virtual machine, in case the receiver is a context.
"
Class {
	#name : 'StliveEventLog',
	#superclass : 'Object',
	#instVars : [
		'words',
		'objects',
		'filled',
		'used',
		'count',
		'latestSubject',
		'subjectField',
		'valueFields',
		'isBufferShared',
		'wordChunks',
		'objectChunks',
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
	"The methods that run for each event have this number as a literal."

	^ 2048
]

{ #category : 'constants' }
StliveEventLog class >> fieldOfSite: aNumber [
	"Its part of a word; nil if it does not fit."

	^ aNumber < 2048 ifTrue: [ aNumber * 16r200000 ]
]

{ #category : 'adding' }
StliveEventLog >> add: aSite on: aSubject value: aValue [
	"Answer its time."

	| at |
	[ filled = 2048 ] whileTrue: [ self addChunk ].
	at := used + 1.
	used := at + 2.
	filled := filled + 1.
	count := count + 1.
	latestSubject := aSubject.
	subjectField := at.
	valueFields := at + 16r4000.
	objects at: at put: aSubject.
	objects at: at + 1 put: aSite.
	objects at: at + 2 put: aValue.
	words at: filled put: valueFields.
	^ count
]

{ #category : 'adding' }
StliveEventLog >> addChunk [
	"Another process may do the same while I allocate."

	| full kept newWords buffer number |
	full := words.
	kept := StliveExecution current first: used of: objects.
	newWords := StliveExecution current newEventWords: 2048.
	[ buffer == nil and: [ isBufferShared or: [ kept == objects ] ] ] whileTrue: [ buffer := StliveEventChunk basicNew: 6144 ].
	(words == full and: [ filled = 2048 ]) ifFalse: [ ^ self ].
	number := count // 2048.
	objectChunks at: number - 1 \\ objectChunks basicSize + 1 put: kept.
	number - firstChunk >= objectChunks basicSize ifTrue: [ firstChunk := firstChunk + 1 ].
	buffer == nil ifFalse: [ objects := buffer ].
	objectChunks at: number \\ objectChunks basicSize + 1 put: objects.
	wordChunks at: number \\ objectChunks basicSize + 1 put: (words := newWords).
	isBufferShared := false.
	valueFields := 16r200000.
	filled := used := 0
]

{ #category : 'enumerating' }
StliveEventLog >> before: aTime do: aBlock [
	"Newest first. aBlock gets the time, the site, the subject and the value."

	self before: aTime downTo: 1 do: aBlock
]

{ #category : 'enumerating' }
StliveEventLog >> before: aTime downTo: anEarlierTime about: anObject do: aBlock [
	"As #before:downTo:do:, for one subject, and many times as quick. aBlock gets the time, the site and the value."

	self chunksBefore: aTime downTo: anEarlierTime do: [ :base :first :last :someWords :someObjects |
		(last - first < 2047 or: [ StliveExecution current mayFind: anObject in: someObjects ]) ifTrue: [
			last to: first by: -1 do: [ :index |
				| word |
				word := someWords at: index.
				(someObjects at: (word bitAnd: 16r1FFF)) == anObject ifTrue: [
					aBlock value: base + index value: (self siteOf: word in: someObjects) value: (self valueOf: word in: someObjects) ] ] ] ]
]

{ #category : 'enumerating' }
StliveEventLog >> before: aTime downTo: anEarlierTime do: aBlock [

	self chunksBefore: aTime downTo: anEarlierTime do: [ :base :first :last :someWords :someObjects |
		last to: first by: -1 do: [ :index | self give: (someWords at: index) in: someObjects at: base + index to: aBlock ] ]
]

{ #category : 'accessing' }
StliveEventLog >> bytesOfChunk: aNumber [

	^ 2048 * 4 + ((objectChunks at: (self indexOfChunk: aNumber)) basicSize * 8)
]

{ #category : 'enumerating' }
StliveEventLog >> callsOf: anActivation before: aTime do: aBlock [
	"The events by which it moves on, newest first."

	self before: aTime downTo: anActivation enteredAt about: anActivation do: [ :time :site :value |
		(site isChange or: [ site kind == #switch or: [ site kind == #signal ] ]) ifFalse: [ aBlock value: time value: site value: value ] ]
]

{ #category : 'enumerating' }
StliveEventLog >> changesBefore: aTime downTo: anEarlierTime do: aBlock [
	"Newest first, and not those of activations. aBlock gets the time and the object."

	self chunksBefore: aTime downTo: anEarlierTime do: [ :base :first :last :someWords :someObjects |
		last to: first by: -1 do: [ :index |
			| word subject |
			word := someWords at: index.
			word < 16r200000 ifTrue: [
				subject := someObjects at: (word bitAnd: 16r1FFF).
				(subject == nil or: [ subject class == StliveActivation ]) ifFalse: [ aBlock value: base + index value: subject ] ] ] ]
]

{ #category : 'private' }
StliveEventLog >> chunksBefore: aTime downTo: anEarlierTime do: aBlock [
	"aBlock gets the time before the chunk, the indexes of its first and last event in that span, its words and its objects."

	| time stop |
	time := (aTime min: self end) - 1.
	stop := anEarlierTime max: self first.
	[ time >= stop ] whileTrue: [
		| base |
		base := time - 1 // 2048 * 2048.
		self withChunkAfter: base do: [ :someWords :someObjects |
			aBlock valueWithArguments: { base. stop - base max: 1. time - base. someWords. someObjects } ].
		time := base ]
]

{ #category : 'accessing' }
StliveEventLog >> dropFirstChunk [

	firstChunk >= (count - 1 // 2048) ifTrue: [ ^ self ].
	wordChunks at: firstChunk \\ wordChunks basicSize + 1 put: nil.
	objectChunks at: firstChunk \\ wordChunks basicSize + 1 put: nil.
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
		| base first |
		base := time - 1 // 2048 * 2048.
		first := time - base.
		self withChunkAfter: base do: [ :someWords :someObjects |
			first to: (aLaterTime - 1 - base min: 2048) do: [ :index | self give: (someWords at: index) in: someObjects at: base + index to: aBlock ] ].
		time := base + 2049 ]
]

{ #category : 'private' }
StliveEventLog >> give: aWord in: someObjects at: aTime to: aBlock [

	aBlock
		value: aTime
		value: (self siteOf: aWord in: someObjects)
		value: (someObjects at: (aWord bitAnd: 16r1FFF))
		value: (self valueOf: aWord in: someObjects)
]

{ #category : 'private' }
StliveEventLog >> indexOfChunk: aNumber [
	"aNumber counts from 0."

	aNumber < firstChunk ifTrue: [
		StliveError code: 'stale_ref' message: 'That part of the record has been dropped, to keep it within its memory limit.' ].
	^ aNumber \\ wordChunks basicSize + 1
]

{ #category : 'accessing' }
StliveEventLog >> latestSubject [

	^ latestSubject
]

{ #category : 'adding' }
StliveEventLog >> note: aSite of: anActivation value: aValue [
	"As #add:on:value:, in less room."

	| site |
	site := (aSite fieldIn: anActivation code) ifNil: [ ^ self add: aSite on: anActivation value: aValue ].
	[ filled = 2048 ] whileTrue: [ self addChunk ].
	(latestSubject == anActivation and: [ valueFields < 16r1FE000 ]) ifFalse: [
		used := used + 1.
		latestSubject := anActivation.
		subjectField := used.
		valueFields := used.
		objects at: used put: anActivation ].
	filled := filled + 1.
	count := count + 1.
	aValue == nil
		ifTrue: [ words at: filled put: site + subjectField ]
		ifFalse: [
			used := used + 1.
			valueFields := valueFields + 16r2000.
			objects at: used put: aValue.
			words at: filled put: site + valueFields ].
	^ count
]

{ #category : 'initialization' }
StliveEventLog >> setChunks: aCount [
	"The first event stands for the start, so that there is always a latest one."

	wordChunks := StliveEventChunk basicNew: aCount.
	objectChunks := StliveEventChunk basicNew: aCount.
	wordChunks at: 1 put: (words := StliveExecution current newEventWords: 2048).
	objectChunks at: 1 put: (objects := StliveEventChunk basicNew: 6144).
	isBufferShared := false.
	filled := used := count := firstChunk := 0.
	self add: (StliveSite kind: #switch) on: nil value: nil
]

{ #category : 'accessing' }
StliveEventLog >> siteAt: aTime [

	| index |
	index := self indexOfChunk: aTime - 1 // 2048.
	^ self siteOf: ((wordChunks at: index) at: aTime - 1 \\ 2048 + 1) in: (objectChunks at: index)
]

{ #category : 'private' }
StliveEventLog >> siteOf: aWord in: someObjects [

	^ aWord < 16r200000
		  ifTrue: [ someObjects at: (aWord bitAnd: 16r1FFF) + 1 ]
		  ifFalse: [ (someObjects at: (aWord bitAnd: 16r1FFF)) code siteNumbered: (aWord bitShift: -21) ]
]

{ #category : 'accessing' }
StliveEventLog >> subjectAt: aTime [

	| index |
	index := self indexOfChunk: aTime - 1 // 2048.
	^ (objectChunks at: index) at: (((wordChunks at: index) at: aTime - 1 \\ 2048 + 1) bitAnd: 16r1FFF)
]

{ #category : 'accessing' }
StliveEventLog >> valueAt: aTime [

	| index |
	index := self indexOfChunk: aTime - 1 // 2048.
	^ self valueOf: ((wordChunks at: index) at: aTime - 1 \\ 2048 + 1) in: (objectChunks at: index)
]

{ #category : 'private' }
StliveEventLog >> valueOf: aWord in: someObjects [

	| distance |
	distance := (aWord bitShift: -13) bitAnd: 16rFF.
	^ distance = 0 ifFalse: [ someObjects at: (aWord bitAnd: 16r1FFF) + distance ]
]

{ #category : 'private' }
StliveEventLog >> withChunkAfter: aTime do: aBlock [

	| index someObjects |
	index := self indexOfChunk: aTime // 2048.
	someObjects := objectChunks at: index.
	someObjects == objects ifTrue: [ isBufferShared := true ].
	aBlock value: (wordChunks at: index) value: someObjects
]
