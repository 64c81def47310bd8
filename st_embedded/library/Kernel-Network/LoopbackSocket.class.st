"
A TCP socket on 127.0.0.1. Waiting blocks only the calling process. Text goes as UTF-8, and lines end with LF.

One process may read while another writes. After a snapshot is opened, I am closed.
"
Class {
	#name : 'LoopbackSocket',
	#superclass : 'Object',
	#instVars : [
		'handle',
		'received'
	],
	#category : 'Kernel-Network',
	#package : 'Kernel-Network'
}

{ #category : 'instance creation' }
LoopbackSocket class >> connectTo: port [

	^ self new setHandle: (self primConnectTo: port)
]

{ #category : 'instance creation' }
LoopbackSocket class >> listenOn: port [
	"Port 0 takes any free one."

	^ self new setHandle: (self primListenOn: port backlog: 128)
]

{ #category : 'private' }
LoopbackSocket class >> primConnectTo: port [

	<primitive: 'Socket.connect'>
	^ self primitiveFailed
]

{ #category : 'private' }
LoopbackSocket class >> primListenOn: port backlog: count [

	<primitive: 'Socket.listen'>
	^ self primitiveFailed
]

{ #category : 'connecting' }
LoopbackSocket >> accept [
	"The next connection, or nil once I am closed."

	[ self isOpen ] whileTrue: [
		(self primAccept: handle) ifNotNil: [ :connection | ^ self class new setHandle: connection ].
		self waitToWrite: false ].
	^ nil
]

{ #category : 'private' }
LoopbackSocket >> checked: resultOrCause [

	^ resultOrCause class == ByteString ifTrue: [ NetworkError signal: resultOrCause ] ifFalse: [ resultOrCause ]
]

{ #category : 'connecting' }
LoopbackSocket >> close [

	| open |
	open := handle.
	handle := nil.
	open ifNotNil: [ self primClose: open ]
]

{ #category : 'accessing' }
LoopbackSocket >> isOpen [

	^ handle isNotNil
]

{ #category : 'reading and writing' }
LoopbackSocket >> nextLine [

	^ self nextLineUpTo: SmallInteger maxVal ifTooLong: [ nil ]
]

{ #category : 'reading and writing' }
LoopbackSocket >> nextLineUpTo: limit ifTooLong: aBlock [
	"Without its LF; nil at the end of the stream."

	[
	(self primTakeLineFrom: received) ifNotNil: [ :line | ^ line size > limit ifTrue: [ aBlock value ] ifFalse: [ line ] ].
	received size > limit ifTrue: [ ^ aBlock value ].
	self receiveMore ] whileTrue.
	^ nil
]

{ #category : 'reading and writing' }
LoopbackSocket >> nextPutAll: aStringOrBytes [

	| pending |
	pending := self primEncode: aStringOrBytes.
	[ self checked: (self primSend: handle from: pending) ] whileFalse: [ self waitToWrite: true ]
]

{ #category : 'accessing' }
LoopbackSocket >> port [

	^ self primPortOf: handle
]

{ #category : 'private' }
LoopbackSocket >> primAccept: aHandle [

	<primitive: 'Socket.accept'>
	^ nil
]

{ #category : 'private' }
LoopbackSocket >> primClose: aHandle [

	<primitive: 'Socket.close'>
	^ self primitiveFailed
]

{ #category : 'private' }
LoopbackSocket >> primEncode: data [

	<primitive: 'Socket.encode'>
	^ self primitiveFailed
]

{ #category : 'private' }
LoopbackSocket >> primPortOf: aHandle [

	<primitive: 'Socket.port'>
	^ nil
]

{ #category : 'private' }
LoopbackSocket >> primReceive: aHandle into: buffer [

	<primitive: 'Socket.receive'>
	^ 0
]

{ #category : 'private' }
LoopbackSocket >> primSend: aHandle from: buffer [

	<primitive: 'Socket.send'>
	^ 'The socket is closed'
]

{ #category : 'private' }
LoopbackSocket >> primTakeLineFrom: buffer [

	<primitive: 'Socket.takeLine'>
	^ self primitiveFailed
]

{ #category : 'private' }
LoopbackSocket >> primWatch: aHandle signal: aSemaphore writing: aBoolean [

	<primitive: 'Socket.signalWhenReady'>
	aSemaphore signal
]

{ #category : 'private' }
LoopbackSocket >> receiveMore [

	[ (self primReceive: handle into: received) ifNotNil: [ :count | ^ count > 0 ].
	self waitToWrite: false ] repeat
]

{ #category : 'initialization' }
LoopbackSocket >> setHandle: aHandleOrCause [

	handle := self checked: aHandleOrCause.
	received := ByteArray new
]

{ #category : 'private' }
LoopbackSocket >> waitToWrite: aBoolean [

	| ready |
	ready := Semaphore new.
	self primWatch: handle signal: ready writing: aBoolean.
	ready wait
]
