"
A method has moved to another protocol.
"
Class {
	#name : 'MethodRecategorized',
	#superclass : 'MethodAnnouncement',
	#instVars : [
		'oldProtocol'
	],
	#category : 'Kernel-Changes',
	#package : 'Kernel-Changes'
}

{ #category : 'accessing' }
MethodRecategorized >> methodRecategorized [

	^ subject
]

{ #category : 'accessing' }
MethodRecategorized >> newProtocol [

	^ subject protocol
]

{ #category : 'accessing' }
MethodRecategorized >> oldProtocol [

	^ oldProtocol
]

{ #category : 'accessing' }
MethodRecategorized >> oldProtocol: aProtocol [

	oldProtocol := aProtocol
]
