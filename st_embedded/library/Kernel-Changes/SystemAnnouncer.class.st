"
Announces every change to classes and methods.
"
Class {
	#name : 'SystemAnnouncer',
	#superclass : 'Announcer',
	#instVars : [
		'suspensions'
	],
	#classInstVars : [
		'uniqueInstance'
	],
	#category : 'Kernel-Changes',
	#package : 'Kernel-Changes'
}

{ #category : 'announcing' }
SystemAnnouncer class >> announce: anAnnouncement for: aClassOrMethod [

	self uniqueInstance announce: (anAnnouncement subject: aClassOrMethod)
]

{ #category : 'accessing' }
SystemAnnouncer class >> uniqueInstance [

	^ uniqueInstance ifNil: [ uniqueInstance := self new ]
]

{ #category : 'announcing' }
SystemAnnouncer >> announce: anAnnouncement [

	^ self isSuspended ifFalse: [ super announce: anAnnouncement ]
]

{ #category : 'announcing' }
SystemAnnouncer >> isSuspended [

	^ (suspensions ifNil: [ 0 ]) > 0
]

{ #category : 'initialization' }
SystemAnnouncer >> restoredFromSnapshot [
	"Subscribers that the snapshot left out are nil now."

	suspensions := 0.
	self unsubscribe: nil
]

{ #category : 'announcing' }
SystemAnnouncer >> suspendAllWhile: aBlock [

	suspensions := (suspensions ifNil: [ 0 ]) + 1.
	^ aBlock ensure: [ suspensions := suspensions - 1 ]
]
