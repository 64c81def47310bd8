"
I am what one run has done: a StliveEventLog of its calls, and of each change of an object while I am live. The past is the present with the later changes undone.

I keep the times at which a step ended just after a call, so that a step back comes to the same places.
"
Class {
	#name : 'StliveRecord',
	#superclass : 'Object',
	#instVars : [
		'run',
		'log',
		'threads',
		'writer',
		'objects',
		'scale',
		'restingSince',
		'marks',
		'unplaced',
		'exceptions',
		'past'
	],
	#category : 'Stlive-Recording',
	#package : 'Stlive-Recording'
}

{ #category : 'instance creation' }
StliveRecord class >> for: aRun megabytes: aCount objects: recordedObjects [

	^ self new setRun: aRun megabytes: aCount objects: recordedObjects
]

{ #category : 'threads' }
StliveRecord >> activationsDo: aBlock [
	"Those that are on a stack."

	| thread |
	thread := threads.
	[ thread isNil ] whileFalse: [
		| each |
		each := thread top.
		[ each isNil ] whileFalse: [
			aBlock value: each.
			each := each caller ].
		thread := thread next ]
]

{ #category : 'threads' }
StliveRecord >> addThreadFor: aProcess [
	"Those with no frames are dropped, so that a run which forks much stays quick."

	| each |
	each := threads := StliveRecordedThread for: aProcess in: self next: threads.
	[ each next == nil ] whileFalse: [
		(each next top == nil and: [ each next process suspendedContext == nil ])
			ifTrue: [ each next: each next next ]
			ifFalse: [ each := each next ] ].
	^ self threadOf: aProcess
]

{ #category : 'testing' }
StliveRecord >> isAtRest [
	"Whether my run is in a debugger's hands. A process that is in none of the application's code may be there too, as SUnit's watchdog is."

	| stopped others |
	stopped := run processes select: [ :each | (run runs sessionOf: each) ifNil: [ false ] ifNotNil: [ :session | session isSuspended ] ].
	others := run processes reject: [ :each | stopped includes: each ].
	^ stopped notEmpty and: [
		  others allSatisfy: [ :each | each ~~ run root process and: [ ((self threadOf: each) ifNotNil: [ :thread | thread liveTop ]) isNil ] ] ]
]

{ #category : 'testing' }
StliveRecord >> isFlooded [
	"Whether other code has added much since my run came to rest."

	^ restingSince notNil and: [ log end - restingSince > scale floodLimit and: [ self isAtRest ] ]
]

{ #category : 'accessing' }
StliveRecord >> log [

	^ log
]

{ #category : 'stops' }
StliveRecord >> marks [
	"From the time of a send's result to its activation, where a step has ended just there."

	unplaced := unplaced reject: [ :each | self place: each value from: each key ].
	^ marks
]

{ #category : 'stops' }
StliveRecord >> noteStop: aStop [
	"A runtime may report a send's result just before a step stops there. That event is then the present's."

	| thread time activation |
	scale trim.
	time := restingSince := log end.
	aStop exception ifNotNil: [ :exception | exceptions add: exception ].
	thread := (self threadOf: aStop process) ifNil: [ ^ self ].
	activation := (aStop reason = 'step' and: [ aStop isBeforeStatement not ]) ifTrue: [ thread activationOf: aStop top ].
	activation ifNotNil: [
		log before: time downTo: time - 2 about: activation do: [ :each :site :value | site kind == #result ifTrue: [ time := each ] ].
		self marks.
		unplaced := unplaced copyWith: time -> activation ].
	thread stoppedAt: time
]

{ #category : 'accessing' }
StliveRecord >> objects [

	^ objects
]

{ #category : 'accessing' }
StliveRecord >> past [
	"What has been found out about me, in the hands of a higher package."

	^ past
]

{ #category : 'accessing' }
StliveRecord >> past: anObject [

	past := anObject
]

{ #category : 'private' }
StliveRecord >> place: anActivation from: aTime [
	"Answer whether it has gone on since its stop at aTime. Changes by other code may come before its result."

	log from: aTime do: [ :time :site :subject :value |
		(subject == anActivation and: [ site isChange not and: [ site kind ~~ #switch ] ]) ifTrue: [
			site kind == #result ifTrue: [ marks at: time put: anActivation ].
			^ true ] ].
	^ anActivation context isNil or: [ anActivation context sender isNil ]
]

{ #category : 'stops' }
StliveRecord >> presentTimeOf: aSession [
	"Later events are those of other processes."

	^ (self threadOf: aSession process) ifNil: [ log end ] ifNotNil: [ :thread | thread stoppedAt ifNil: [ log end ] ]
]

{ #category : 'accessing' }
StliveRecord >> restingSince [
	"The time of the latest stop."

	^ restingSince
]

{ #category : 'accessing' }
StliveRecord >> run [

	^ run
]

{ #category : 'accessing' }
StliveRecord >> scale [

	^ scale
]

{ #category : 'initialization' }
StliveRecord >> setRun: aRun megabytes: aCount objects: recordedObjects [

	run := aRun.
	scale := StliveRecordScale megabytes: aCount.
	log := scale log.
	objects := recordedObjects log: log; yourself.
	marks := Dictionary new.
	unplaced := #(  ).
	exceptions := IdentitySet new
]

{ #category : 'accessing' }
StliveRecord >> size [
	"Of all events so far, the dropped ones too."

	^ log end - 1
]

{ #category : 'stops' }
StliveRecord >> stoppedOn: anException [

	^ exceptions includes: anException
]

{ #category : 'threads' }
StliveRecord >> threadOf: aProcess [

	| each |
	each := threads.
	[ each == nil or: [ each process == aProcess ] ] whileFalse: [ each := each next ].
	^ each
]

{ #category : 'accessing' }
StliveRecord >> writer [
	"The process to which the latest events belong."

	^ writer
]

{ #category : 'accessing' }
StliveRecord >> writer: aProcess [

	writer := aProcess
]
