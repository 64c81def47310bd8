"
I stand for the operating system that the runtime is on.
"
Class {
	#name : 'OSPlatform',
	#superclass : 'Object',
	#category : 'System-Environment',
	#package : 'System-Environment'
}

{ #category : 'instance creation' }
OSPlatform class >> current [

	^ self new
]

{ #category : 'accessing' }
OSPlatform >> environment [

	^ OSEnvironment current
]

{ #category : 'testing' }
OSPlatform >> isMacOSX [

	^ self platformName = 'darwin'
]

{ #category : 'testing' }
OSPlatform >> isUnix [

	^ (self isWindows or: [ self isMacOSX ]) not
]

{ #category : 'testing' }
OSPlatform >> isWindows [

	^ self platformName = 'win32'
]

{ #category : 'accessing' }
OSPlatform >> lineEnding [

	^ self isWindows ifTrue: [ String crlf ] ifFalse: [ String lf ]
]

{ #category : 'private' }
OSPlatform >> platformName [

	<primitive: 'Environment.platform'>
	^ self primitiveFailed
]
