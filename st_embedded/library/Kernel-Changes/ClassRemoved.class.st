"
A class is being removed. It still has its name.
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
