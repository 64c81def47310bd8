"
I am a part of the server that has state. The server makes one instance of each of my subclasses when it starts, and tells them all what happens.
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

{ #category : 'accessing' }
StliveService >> platform [

	^ server platform
]

{ #category : 'events' }
StliveService >> saved [
	"A snapshot is safely on disk."
]

{ #category : 'accessing' }
StliveService >> server [

	^ server
]

{ #category : 'events' }
StliveService >> sessionSuspended: aSession [
	"Sent in the session's own process, as it stops."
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
StliveService >> stop [
	"Take back what #start did to the image."
]

{ #category : 'events' }
StliveService >> watchRuns [
	"Sent twenty times a second while any run is active."
]
