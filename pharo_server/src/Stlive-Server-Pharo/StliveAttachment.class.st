"
I run the server in an image that stlive did not launch, such as someone's IDE, and run it again when that image starts from a snapshot.

After loading BaselineOfStlive, print this, and run the command that it answers in the project's folder:

	StliveAttachment listenOn: 4040
"
Class {
	#name : 'StliveAttachment',
	#superclass : 'Object',
	#category : 'Stlive-Server-Pharo',
	#package : 'Stlive-Server-Pharo'
}

{ #category : 'stopping' }
StliveAttachment class >> forget [

	StliveStore at: 'attachment' put: nil
]

{ #category : 'testing' }
StliveAttachment class >> isAttached [

	^ self settings notNil
]

{ #category : 'starting' }
StliveAttachment class >> join: someSettings [
	"Start as `stlive attach` asks, and tell it the port."

	self startWith: {
			'port' -> (someSettings at: 'port').
			'token' -> (someSettings at: 'token').
			'port file' -> (someSettings at: 'port_file') } asDictionary.
	StliveHost current write: StliveServer current port printString , String lf toFile: (someSettings at: 'ready')
]

{ #category : 'starting' }
StliveAttachment class >> listenOn: aPort [
	"Answer the command that joins this image."

	^ self listenOn: aPort token: self newToken
]

{ #category : 'starting' }
StliveAttachment class >> listenOn: aPort token: aString [

	self startWith: { 'port' -> aPort. 'token' -> aString. 'port file' -> nil } asDictionary.
	^ 'stlive attach --port ' , StliveServer current port printString , ' --token ' , aString
]

{ #category : 'private' }
StliveAttachment class >> newToken [
	"Windows has no such device."

	^ [ ((File named: '/dev/urandom') readStreamDo: [ :stream | stream next: 24 ]) hex ]
		  on: Error
		  do: [ UUID new asString36 , UUID new asString36 ]
]

{ #category : 'starting' }
StliveAttachment class >> rejoin [
	"A free port is a new one each time, so the project's port file has to learn it. If the project has let go of this image since, there is nobody to serve."

	| settings file entry |
	settings := self settings ifNil: [ ^ self ].
	(OSEnvironment current includesKey: 'STLIVE_LAUNCH') ifTrue: [ ^ self ].
	[
	(settings at: 'port') = 0 ifFalse: [ ^ self startWith: settings ].
	file := ((settings at: 'port file') ifNil: [ ^ self ]) asFileReference.
	file exists ifFalse: [ ^ self ].
	entry := STONJSON fromString: file contents.
	(entry at: 'token') = (settings at: 'token') ifFalse: [ ^ self ].
	self startWith: settings.
	entry at: 'port' put: StliveServer current port.
	file writeStreamDo: [ :stream | stream truncate; nextPutAll: (STONJSON toString: entry) ] ]
		on: Error
		do: [ :error | Transcript cr; show: 'stlive could not start its server: ' , error description ]
]

{ #category : 'private' }
StliveAttachment class >> settings [

	^ StliveStore at: 'attachment' ifAbsentPut: [ nil ]
]

{ #category : 'private' }
StliveAttachment class >> startWith: someSettings [

	StliveServer startOn: (someSettings at: 'port') token: (someSettings at: 'token') epoch: (self newToken first: 4).
	StliveStore at: 'attachment' put: someSettings
]

{ #category : 'stopping' }
StliveAttachment class >> stop [

	StliveServer stop.
	self forget
]
