"
I am the standard output or the standard error of the process. I write text as UTF-8, and keep no buffer.
"
Class {
	#name : 'StdioStream',
	#superclass : 'Stream',
	#instVars : [
		'descriptor'
	],
	#category : 'System-Console',
	#package : 'System-Console'
}

{ #category : 'instance creation' }
StdioStream class >> descriptor: anInteger [

	^ self basicNew setDescriptor: anInteger
]

{ #category : 'writing' }
StdioStream >> nextPut: anObject [

	self nextPutAll: (anObject isCharacter ifTrue: [ anObject asString ] ifFalse: [ ByteArray with: anObject ]).
	^ anObject
]

{ #category : 'writing' }
StdioStream >> nextPutAll: textOrBytes [

	self write: textOrBytes to: descriptor.
	^ textOrBytes
]

{ #category : 'private' }
StdioStream >> setDescriptor: anInteger [

	descriptor := anInteger
]

{ #category : 'private' }
StdioStream >> write: textOrBytes to: anInteger [

	<primitive: 'Console.write'>
	^ self primitiveFailed
]
