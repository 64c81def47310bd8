"
I weigh a StliveEventLog, and drop its oldest chunks to keep it within a limit. It counts with the objects that it may be alone in keeping alive: a small one as an average, and a large one by its size, once, with the newest chunk that has it.
"
Class {
	#name : 'StliveRecordScale',
	#superclass : 'Object',
	#instVars : [
		'megabytes',
		'log',
		'weights',
		'weighed',
		'total',
		'large',
		'usedBefore'
	],
	#category : 'Stlive-Recording',
	#package : 'Stlive-Recording'
}

{ #category : 'instance creation' }
StliveRecordScale class >> megabytes: aCount [

	^ self new setMegabytes: aCount
]

{ #category : 'private' }
StliveRecordScale >> add: aByteCount to: aChunkNumber [

	weights at: aChunkNumber put: (weights at: aChunkNumber ifAbsent: [ 0 ]) + aByteCount.
	total := total + aByteCount
]

{ #category : 'accessing' }
StliveRecordScale >> floodLimit [
	"In events: a sixteenth of what fits."

	^ megabytes * 2048 min: 200000
]

{ #category : 'private' }
StliveRecordScale >> forgetDropped [

	weights keys do: [ :each | each < log firstChunk ifTrue: [ total := total - (weights removeKey: each) ] ].
	large keys do: [ :each | (large at: each) < log firstChunk ifTrue: [ large removeKey: each ] ]
]

{ #category : 'accessing' }
StliveRecordScale >> log [

	^ log
]

{ #category : 'private' }
StliveRecordScale >> mayBeTooHeavy [
	"Weighing takes a quarter of the time that recording does, so it waits until the whole heap has grown by the limit."

	^ usedBefore isNil or: [ weighed > 0 or: [ StliveExecution current usedMemory - usedBefore > (megabytes * 1048576) ] ]
]

{ #category : 'accessing' }
StliveRecordScale >> megabytes [

	^ megabytes
]

{ #category : 'initialization' }
StliveRecordScale >> setMegabytes: aCount [

	megabytes := aCount.
	log := StliveEventLog chunks: aCount * 1048576 // (StliveEventLog eventsInChunk * 24).
	weights := Dictionary new.
	large := IdentityDictionary new.
	usedBefore := StliveExecution current usedMemory.
	weighed := total := 0
]

{ #category : 'weighing' }
StliveRecordScale >> trim [

	| full |
	full := log end - 1 // StliveEventLog eventsInChunk.
	self mayBeTooHeavy ifFalse: [ ^ self ].
	weighed := weighed max: log firstChunk.
	weighed >= full ifTrue: [ ^ self ].
	weighed to: full - 1 do: [ :number | self weigh: number ].
	weighed := full.
	self forgetDropped.
	[ total > (megabytes * 1048576) and: [ log firstChunk < (full - 1) ] ] whileTrue: [
		log dropFirstChunk.
		total := total - (weights removeKey: log firstChunk - 1) ].
	large ifNotEmpty: [ self forgetDropped ]
]

{ #category : 'private' }
StliveRecordScale >> weigh: aNumber [

	| bytes previous start |
	bytes := log bytesOfChunk: aNumber.
	start := aNumber * StliveEventLog eventsInChunk + 1.
	log from: start upTo: start + StliveEventLog eventsInChunk do: [ :time :site :subject :logged |
		| value |
		value := logged.
		site class == SmallInteger
			ifTrue: [ subject == previous ifFalse: [ self weigh: (previous := subject) in: aNumber ] ]
			ifFalse: [
				| kind |
				kind := site kind.
				kind == #enter ifTrue: [ bytes := bytes + (site code keepsContexts ifTrue: [ 500 ] ifFalse: [ 130 ]) ].
				kind == #items ifTrue: [ value := value at: 2 ].
				kind == #state ifTrue: [ value := value items ] ].
		(value == nil or: [ value class == SmallInteger or: [ value == true or: [ value == false ] ] ]) ifFalse: [
			bytes := bytes + 48.
			self weigh: value in: aNumber ] ].
	self add: bytes to: aNumber
]

{ #category : 'private' }
StliveRecordScale >> weigh: anObject in: aChunkNumber [

	| size bytes |
	size := StliveExecution current sizeOf: anObject.
	size < 256 ifTrue: [ ^ self ].
	bytes := (StliveExecution current classOf: anObject) isBytes ifTrue: [ size ] ifFalse: [ size * 8 ].
	large at: anObject ifPresent: [ :earlier | (weights includesKey: earlier) ifTrue: [ self add: bytes negated to: earlier ] ].
	large at: anObject put: aChunkNumber.
	self add: bytes to: aChunkNumber
]
