"
I am the image as a program of the operating system: its files, sockets, JSON and environment, and saving and quitting it.
"
Class {
	#name : 'StliveHost',
	#superclass : 'StlivePlatform',
	#category : 'Stlive-Server',
	#package : 'Stlive-Server'
}

{ #category : 'failures' }
StliveHost >> adviceOnFullDisk [

	^ 'Pharo cannot write the source to its changes file. Free some disk space, and try again.'
]

{ #category : 'transport' }
StliveHost >> decode: aString [

	^ STONJSON fromString: aString
]

{ #category : 'transport' }
StliveHost >> encode: anObject [

	^ STONJSON toString: anObject
]

{ #category : 'system' }
StliveHost >> environmentAt: aName [
	"The value of an environment variable, or nil."

	^ self subclassResponsibility
]

{ #category : 'failures' }
StliveHost >> isFullDisk: anError [
	"Whether compiling has failed because the source could not be stored."

	^ false
]

{ #category : 'system' }
StliveHost >> isInteractive [
	"Whether someone may sit in front of this image."

	^ false
]

{ #category : 'sockets' }
StliveHost >> listenOn: aPort [
	"Answer a listener on the loopback interface alone; port 0 takes a free one.
	It understands #port, #close and #accept, which waits for a client and answers a StliveChannel."

	^ self subclassResponsibility
]

{ #category : 'runtime' }
StliveHost >> namesLackedBy: aFeature [
	"The classes and messages that it uses, and that this runtime does not have."

	^ #(  )
]

{ #category : 'system' }
StliveHost >> prepareLaunchedImage [
	"Change the settings that suit an image which nobody sits in front of."
]

{ #category : 'system' }
StliveHost >> quit [

	^ self subclassResponsibility
]

{ #category : 'system' }
StliveHost >> quitAtOnce [
	"Quit an image whose folder is gone."

	self quit
]

{ #category : 'system' }
StliveHost >> readFile: aPath [

	^ aPath asFileReference contents
]

{ #category : 'identity' }
StliveHost >> runtimeName [
	"'pharo' or 'embedded'."

	^ self subclassResponsibility
]

{ #category : 'system' }
StliveHost >> saveImage [
	"Write a snapshot. Answer true in the image that goes on, and false in one that starts from the snapshot."

	^ self subclassResponsibility
]

{ #category : 'identity' }
StliveHost >> version [
	"The runtime's version, for people to read."

	^ self subclassResponsibility
]

{ #category : 'system' }
StliveHost >> write: aString toFile: aPath [

	aPath asFileReference writeStreamDo: [ :stream | stream nextPutAll: aString ]
]
