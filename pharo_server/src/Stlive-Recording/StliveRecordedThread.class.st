"
I am one process of a recorded run, with the activation that is on top of its stack. A record's threads are a linked list, since a write to a collection would itself be recorded.
"
Class {
	#name : 'StliveRecordedThread',
	#superclass : 'Object',
	#instVars : [
		'process',
		'record',
		'log',
		'top',
		'next',
		'stoppedAt'
	],
	#category : 'Stlive-Recording',
	#package : 'Stlive-Recording'
}

{ #category : 'instance creation' }
StliveRecordedThread class >> for: aProcess in: aRecord next: aThreadOrNil [

	^ self basicNew setProcess: aProcess record: aRecord next: aThreadOrNil
]

{ #category : 'accessing' }
StliveRecordedThread >> activationOf: aContext [
	"nil if it is not on my stack."

	| each |
	each := top.
	[ each == nil or: [ each context == aContext ] ] whileFalse: [ each := each caller ].
	^ each
]

{ #category : 'accessing' }
StliveRecordedThread >> liveTop [
	"A frame that is unwound does not say so. Asking a context for its pc would take several times as long."

	[ top ~~ nil and: [ top context sender == nil ] ] whileTrue: [ top := top caller ].
	^ top
]

{ #category : 'accessing' }
StliveRecordedThread >> log [

	^ log
]

{ #category : 'accessing' }
StliveRecordedThread >> next [

	^ next
]

{ #category : 'accessing' }
StliveRecordedThread >> next: aThreadOrNil [

	next := aThreadOrNil
]

{ #category : 'accessing' }
StliveRecordedThread >> process [

	^ process
]

{ #category : 'accessing' }
StliveRecordedThread >> record [

	^ record
]

{ #category : 'initialization' }
StliveRecordedThread >> setProcess: aProcess record: aRecord next: aThreadOrNil [

	process := aProcess.
	record := aRecord.
	log := aRecord log.
	next := aThreadOrNil
]

{ #category : 'accessing' }
StliveRecordedThread >> stoppedAt [
	"The time of my latest stop."

	^ stoppedAt
]

{ #category : 'accessing' }
StliveRecordedThread >> stoppedAt: aTime [

	stoppedAt := aTime
]

{ #category : 'accessing' }
StliveRecordedThread >> top [

	^ top
]

{ #category : 'accessing' }
StliveRecordedThread >> top: anActivationOrNil [

	top := anActivationOrNil
]
