"
A class has changed.
"
Class {
	#name : 'ClassAnnouncement',
	#superclass : 'SystemAnnouncement',
	#category : 'Kernel-Changes',
	#package : 'Kernel-Changes'
}

{ #category : 'accessing' }
ClassAnnouncement >> classAffected [

	^ subject
]

{ #category : 'accessing' }
ClassAnnouncement >> packageAffected [

	^ subject package
]
