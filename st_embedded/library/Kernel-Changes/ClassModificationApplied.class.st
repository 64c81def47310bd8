"
The definition of a class was installed again.
"
Class {
	#name : 'ClassModificationApplied',
	#superclass : 'ClassAnnouncement',
	#category : 'Kernel-Changes',
	#package : 'Kernel-Changes'
}

{ #category : 'accessing' }
ClassModificationApplied >> modifiedClass [

	^ subject
]
