"
I read and write UTF-8 lines on a socket of Pharo's.
"
Class {
	#name : 'StlivePharoChannel',
	#superclass : 'StliveChannel',
	#instVars : [
		'socket',
		'buffer',
		'position',
		'end'
	],
	#category : 'Stlive-Server-Pharo',
	#package : 'Stlive-Server-Pharo'
}

{ #category : 'instance creation' }
StlivePharoChannel class >> on: aSocket [

	^ self new setSocket: aSocket
]

{ #category : 'converting' }
StlivePharoChannel class >> utf8Of: aString [
	"A string may hold code points that UTF-8 cannot."

	(aString isByteString and: [ aString isAsciiString ]) ifTrue: [ ^ aString asByteArray ].
	^ [ aString utf8Encoded ] on: Error do: [
		  (aString collect: [ :each |
			   ((each codePoint between: 16rD800 and: 16rDFFF) or: [ each codePoint > 16r10FFFF ]) ifTrue: [ $? ] ifFalse: [ each ] ])
			  utf8Encoded ]
]

{ #category : 'closing' }
StlivePharoChannel >> close [
	"Pharo would leave a process that waits for this socket waiting for ever."

	| semaphores |
	semaphores := { socket readSemaphore. socket writeSemaphore }.
	socket destroy.
	semaphores do: [ :each | each ifNotNil: [ each signal ] ]
]

{ #category : 'reading' }
StlivePharoChannel >> fill [

	position := 0.
	end := [ socket receiveDataInto: buffer startingAt: 1 ] on: Error do: [ 0 ].
	^ end > 0
]

{ #category : 'reading' }
StlivePharoChannel >> nextLineUpTo: aLimit [

	| line |
	line := WriteStream on: (ByteArray new: 256).
	[ position < end or: [ self fill ] ] whileTrue: [
		| stop |
		stop := position + 1.
		[ stop <= end and: [ (buffer at: stop) ~= 10 ] ] whileTrue: [ stop := stop + 1 ].
		line nextPutAll: (buffer copyFrom: position + 1 to: stop - 1).
		position := stop.
		line position > aLimit ifTrue: [ ^ #tooLong ].
		stop <= end ifTrue: [ ^ [ line contents utf8Decoded ] on: Error do: [ '' ] ] ].
	^ nil
]

{ #category : 'initialization' }
StlivePharoChannel >> setSocket: aSocket [

	socket := aSocket.
	socket setOption: 'TCP_NODELAY' value: 1.
	buffer := ByteArray new: 65536.
	position := end := 0
]

{ #category : 'writing' }
StlivePharoChannel >> write: aString [
	"Socket>>sendData: would spin while the client does not read, and starve every lower process: VM 10 calls a full socket ready, and takes no bytes."

	| bytes sent pause |
	bytes := self class utf8Of: aString.
	sent := pause := 0.
	[ sent < bytes size ] whileTrue: [
		| count |
		count := socket sendSomeData: bytes startIndex: sent + 1 count: bytes size - sent.
		sent := sent + count.
		pause := count = 0 ifTrue: [ pause + 1 min: 50 ] ifFalse: [ 0 ].
		pause > 0 ifTrue: [ (Delay forMilliseconds: pause) wait ] ]
]
