"
A named slot of a class. The embedded runtime has no other kind.
"
Class {
	#name : 'InstanceVariableSlot',
	#superclass : 'Object',
	#instVars : [
		'name'
	],
	#category : 'Kernel-Classes',
	#package : 'Kernel-Classes'
}

{ #category : 'instance creation' }
InstanceVariableSlot class >> named: aString [

	^ self new setName: aString asSymbol
]

{ #category : 'comparing' }
InstanceVariableSlot >> = other [

	^ self class == other class and: [ name = other name ]
]

{ #category : 'accessing' }
InstanceVariableSlot >> asSlot [

	^ self
]

{ #category : 'accessing' }
InstanceVariableSlot >> definitionString [

	^ name printString
]

{ #category : 'comparing' }
InstanceVariableSlot >> hash [

	^ name hash
]

{ #category : 'accessing' }
InstanceVariableSlot >> name [

	^ name
]

{ #category : 'printing' }
InstanceVariableSlot >> printOn: aStream [

	aStream print: name; nextPutAll: ' => InstanceVariableSlot'
]

{ #category : 'accessing' }
InstanceVariableSlot >> read: anObject [

	^ anObject instVarNamed: name
]

{ #category : 'initialization' }
InstanceVariableSlot >> setName: aSymbol [

	name := aSymbol
]

{ #category : 'accessing' }
InstanceVariableSlot >> write: value to: anObject [

	^ anObject instVarNamed: name put: value
]
