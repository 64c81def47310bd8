"
I accept clients on a socket of the embedded runtime, or read and write the lines of one client.
"
Class {
	#name : 'StliveEmbeddedChannel',
	#superclass : 'StliveChannel',
	#instVars : [
		'socket'
	],
	#category : 'Stlive-Server-Embedded',
	#package : 'Stlive-Server-Embedded'
}

{ #category : 'instance creation' }
StliveEmbeddedChannel class >> on: aSocket [

	^ self new setSocket: aSocket
]

{ #category : 'listening' }
StliveEmbeddedChannel >> accept [

	^ self class on: (socket accept ifNil: [ Error signal: 'The listening socket is closed' ])
]

{ #category : 'initialization' }
StliveEmbeddedChannel >> close [

	socket close
]

{ #category : 'reading and writing' }
StliveEmbeddedChannel >> nextLineUpTo: aLimit [

	^ socket nextLineUpTo: aLimit ifTooLong: [ #tooLong ]
]

{ #category : 'listening' }
StliveEmbeddedChannel >> port [

	^ socket port
]

{ #category : 'initialization' }
StliveEmbeddedChannel >> setSocket: aSocket [

	socket := aSocket
]

{ #category : 'reading and writing' }
StliveEmbeddedChannel >> write: aString [

	socket nextPutAll: aString
]
