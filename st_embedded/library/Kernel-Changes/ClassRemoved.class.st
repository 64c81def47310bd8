"
A class was removed, and is obsolete.
"
Class {
	#name : 'ClassRemoved',
	#superclass : 'ClassAnnouncement',
	#category : 'Kernel-Changes',
	#package : 'Kernel-Changes'
}

{ #category : 'accessing' }
ClassRemoved >> classRemoved [

	^ subject
]
