"
I read and change the environment variables of the process.
"
Class {
	#name : 'OSEnvironment',
	#superclass : 'Object',
	#category : 'System-Environment',
	#package : 'System-Environment'
}

{ #category : 'instance creation' }
OSEnvironment class >> current [

	^ self new
]

{ #category : 'converting' }
OSEnvironment >> asDictionary [

	<primitive: 'Environment.all'>
	^ self primitiveFailed
]

{ #category : 'accessing' }
OSEnvironment >> at: name [

	^ self at: name ifAbsent: [ KeyNotFound signalFor: name ]
]

{ #category : 'accessing' }
OSEnvironment >> at: name ifAbsent: aBlock [

	^ self asDictionary at: name ifAbsent: aBlock
]

{ #category : 'accessing' }
OSEnvironment >> at: name ifPresent: aBlock [

	^ self asDictionary at: name ifPresent: aBlock
]

{ #category : 'accessing' }
OSEnvironment >> at: name ifPresent: aBlock ifAbsent: absentBlock [

	^ self asDictionary at: name ifPresent: aBlock ifAbsent: absentBlock
]

{ #category : 'accessing' }
OSEnvironment >> at: name put: aString [

	<primitive: 'Environment.put'>
	^ self primitiveFailed
]

{ #category : 'accessing' }
OSEnvironment >> includesKey: name [

	^ self asDictionary includesKey: name
]

{ #category : 'accessing' }
OSEnvironment >> keys [

	^ self asDictionary keys
]

{ #category : 'accessing' }
OSEnvironment >> removeKey: name [

	self at: name put: nil
]
