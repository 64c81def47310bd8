"
A method was replaced.
"
Class {
	#name : 'MethodModified',
	#superclass : 'MethodAnnouncement',
	#instVars : [
		'oldMethod'
	],
	#category : 'Kernel-Changes',
	#package : 'Kernel-Changes'
}

{ #category : 'accessing' }
MethodModified >> newMethod [

	^ subject
]

{ #category : 'accessing' }
MethodModified >> oldMethod [

	^ oldMethod
]

{ #category : 'accessing' }
MethodModified >> oldMethod: aMethod [

	oldMethod := aMethod
]
