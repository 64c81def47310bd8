"
I am a part of the server that has state. The server makes one instance of each of my subclasses when it starts, and tells them all what happens.
That is how a package reaches the higher ones, which it cannot name: it adds an event to me as an extension that does nothing, and sends it with StliveServer>>#servicesDo:.
"
Class {
	#name : 'StliveService',
	#superclass : 'Object',
	#instVars : [
		'server'
	],
	#category : 'Stlive-Server',
	#package : 'Stlive-Server'
}

{ #category : 'accessing' }
StliveService class >> current [

	^ StliveServer current service: self
]

{ #category : 'instance creation' }
StliveService class >> in: aServer [

	^ self new setServer: aServer
]

{ #category : 'accessing' }
StliveService class >> transientClasses [
	"Those whose instances mean nothing after a restart. A runtime may leave them out of its snapshots."

	^ #(  )
]

{ #category : 'events' }
StliveService >> aboutToCountObjects [
	"Let go of the application's objects that are only kept for later, or they would pass for live data."
]

{ #category : 'events' }
StliveService >> aboutToReshape [
	"Slots may move from now on, until #reshaped."
]

{ #category : 'events' }
StliveService >> aboutToSave [
	"May refuse, with a StliveError."
]

{ #category : 'events' }
StliveService >> checkSaved [
	"A snapshot has been taken. Refuse, with a StliveError, if it is no good."
]

{ #category : 'events' }
StliveService >> commandFinished [
	"Sent before each answer."
]

{ #category : 'events' }
StliveService >> connectionClosed: aConnection [
]

{ #category : 'testing' }
StliveService >> knowsAsEdited: aMethod [
	"Whether I know that aMethod was changed in the image."

	^ false
]

{ #category : 'events' }
StliveService >> reshaped [
	"The change that #aboutToReshape announced is over."
]

{ #category : 'events' }
StliveService >> saved [
	"The snapshot that the user asked for is safely on disk."
]

{ #category : 'accessing' }
StliveService >> server [

	^ server
]

{ #category : 'initialization' }
StliveService >> setServer: aServer [

	server := aServer
]

{ #category : 'lifecycle' }
StliveService >> start [
	"Every service exists by now."
]

{ #category : 'lifecycle' }
StliveService >> startFailed [
	"My feature is off, and I hear of no event in this run of the server."

	[ self stop ] on: Error do: [ nil ]
]

{ #category : 'events' }
StliveService >> stateChanged [
	"Something that a snapshot holds has changed, though no user code ran and no code changed."
]

{ #category : 'lifecycle' }
StliveService >> stop [
	"Take back what #start did to the image."
]

{ #category : 'events' }
StliveService >> withoutOwnCopies: someObjects [
	"Leave out the copies that I have made of the application's objects, or they would pass for live data."

	^ someObjects
]

{ #category : 'events' }
StliveService >> wrapCommand: aBlock [
	"aBlock executes a request. Answer it, or a block that does more around it."

	^ aBlock
]
