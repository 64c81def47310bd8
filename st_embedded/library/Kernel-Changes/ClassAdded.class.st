"
A class or a trait was defined.
"
Class {
	#name : 'ClassAdded',
	#superclass : 'ClassAnnouncement',
	#category : 'Kernel-Changes',
	#package : 'Kernel-Changes'
}

{ #category : 'accessing' }
ClassAdded >> classAdded [

	^ subject
]
