"
A variable with one value per process. Make a subclass and talk to it, or make an instance.
"
Class {
	#name : 'ProcessSpecificVariable',
	#superclass : 'Object',
	#classInstVars : [
		'soleInstance'
	],
	#category : 'Kernel-Processes',
	#package : 'Kernel-Processes'
}

{ #category : 'accessing' }
ProcessSpecificVariable class >> isInheritable [
	"Whether a new process starts with the value of the process that made it."

	^ false
]

{ #category : 'accessing' }
ProcessSpecificVariable class >> soleInstance [

	^ soleInstance ifNil: [ soleInstance := self new ]
]

{ #category : 'accessing' }
ProcessSpecificVariable class >> value [

	^ (soleInstance ifNil: [ self soleInstance ]) value
]

{ #category : 'accessing' }
ProcessSpecificVariable >> default [

	^ nil
]

{ #category : 'inheriting' }
ProcessSpecificVariable >> installValue: anObject intoForked: newProcess from: ownerProcess [

	newProcess psValueAt: self put: anObject
]

{ #category : 'testing' }
ProcessSpecificVariable >> isInheritable [

	^ self class isInheritable
]

{ #category : 'accessing' }
ProcessSpecificVariable >> value [

	<primitive: 'Process.activeVariable'>
	^ self default
]

{ #category : 'accessing' }
ProcessSpecificVariable >> valueOrNil [

	^ Processor activeProcess psValueAt: self
]
