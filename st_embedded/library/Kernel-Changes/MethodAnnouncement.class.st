"
A method has changed.
"
Class {
	#name : 'MethodAnnouncement',
	#superclass : 'SystemAnnouncement',
	#category : 'Kernel-Changes',
	#package : 'Kernel-Changes'
}

{ #category : 'accessing' }
MethodAnnouncement >> classAffected [

	^ subject methodClass
]

{ #category : 'accessing' }
MethodAnnouncement >> method [

	^ subject
]

{ #category : 'accessing' }
MethodAnnouncement >> methodAffected [

	^ subject
]

{ #category : 'accessing' }
MethodAnnouncement >> methodClass [

	^ subject methodClass
]

{ #category : 'accessing' }
MethodAnnouncement >> packageAffected [

	^ subject package
]

{ #category : 'accessing' }
MethodAnnouncement >> protocol [

	^ subject protocol
]

{ #category : 'accessing' }
MethodAnnouncement >> selector [

	^ subject selector
]
