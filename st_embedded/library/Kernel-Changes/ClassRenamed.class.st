"
A class has a new name.
"
Class {
	#name : 'ClassRenamed',
	#superclass : 'ClassAnnouncement',
	#instVars : [
		'oldName'
	],
	#category : 'Kernel-Changes',
	#package : 'Kernel-Changes'
}

{ #category : 'accessing' }
ClassRenamed >> classRenamed [

	^ subject
]

{ #category : 'accessing' }
ClassRenamed >> newName [

	^ subject name
]

{ #category : 'accessing' }
ClassRenamed >> oldName [

	^ oldName
]

{ #category : 'accessing' }
ClassRenamed >> oldName: aSymbol [

	oldName := aSymbol
]
