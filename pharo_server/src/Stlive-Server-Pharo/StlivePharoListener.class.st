"
I accept clients on a loopback port of Pharo's.
"
Class {
	#name : 'StlivePharoListener',
	#superclass : 'Object',
	#instVars : [
		'socket'
	],
	#category : 'Stlive-Server-Pharo',
	#package : 'Stlive-Server-Pharo'
}

{ #category : 'instance creation' }
StlivePharoListener class >> on: aPort [

	^ self new listenOn: aPort
]

{ #category : 'connecting' }
StlivePharoListener >> accept [

	| client |
	[ (client := socket waitForAcceptFor: 3600) isNil ] whileTrue: [
		socket isValid ifFalse: [ Error signal: 'The listening socket is closed' ] ].
	^ StlivePharoChannel on: client
]

{ #category : 'connecting' }
StlivePharoListener >> close [

	socket destroy
]

{ #category : 'initialization' }
StlivePharoListener >> listenOn: aPort [

	socket := Socket newTCP.
	socket listenOn: aPort backlogSize: 64 interface: NetNameResolver loopBackAddress.
	socket isValid ifFalse: [ Error signal: 'Cannot listen on port ' , aPort printString , '. Another program may be using it: choose another, or 0 for any free one.' ]
]

{ #category : 'accessing' }
StlivePharoListener >> port [

	^ socket localPort
]
