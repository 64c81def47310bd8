"
I am one request to a model, on its way with a client.
"
Class {
	#name : 'StliveErrand',
	#superclass : 'Object',
	#instVars : [
		'connection',
		'reply',
		'done'
	],
	#category : 'Stlive-Agent',
	#package : 'Stlive-Agent'
}

{ #category : 'instance creation' }
StliveErrand class >> for: aConnection [

	^ self new setConnection: aConnection
]

{ #category : 'waiting' }
StliveErrand >> awaitReply [

	[ reply isNil ] whileTrue: [ done wait ].
	^ reply
]

{ #category : 'accessing' }
StliveErrand >> connection [

	^ connection
]

{ #category : 'initialization' }
StliveErrand >> setConnection: aConnection [

	connection := aConnection.
	done := Semaphore new
]

{ #category : 'waiting' }
StliveErrand >> settle: aReply [
	"The first one counts: a client may leave right after it has delivered."

	reply ifNil: [ reply := aReply ].
	done signal
]
