"
A class or a method has changed.
"
Class {
	#name : 'SystemAnnouncement',
	#superclass : 'Announcement',
	#instVars : [
		'subject'
	],
	#category : 'Kernel-Changes',
	#package : 'Kernel-Changes'
}

{ #category : 'accessing' }
SystemAnnouncement >> subject: aClassOrMethod [

	subject := aClassOrMethod
]
