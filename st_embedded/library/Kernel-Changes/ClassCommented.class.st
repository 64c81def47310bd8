"
A class has a new comment.
"
Class {
	#name : 'ClassCommented',
	#superclass : 'ClassAnnouncement',
	#instVars : [
		'oldComment'
	],
	#category : 'Kernel-Changes',
	#package : 'Kernel-Changes'
}

{ #category : 'accessing' }
ClassCommented >> classCommented [

	^ subject
]

{ #category : 'accessing' }
ClassCommented >> newComment [

	^ subject comment
]

{ #category : 'accessing' }
ClassCommented >> oldComment [

	^ oldComment
]

{ #category : 'accessing' }
ClassCommented >> oldComment: aString [

	oldComment := aString
]
