"
A class has moved to another package.
"
Class {
	#name : 'ClassRepackaged',
	#superclass : 'ClassAnnouncement',
	#instVars : [
		'oldPackage'
	],
	#category : 'Kernel-Changes',
	#package : 'Kernel-Changes'
}

{ #category : 'accessing' }
ClassRepackaged >> classRepackaged [

	^ subject
]

{ #category : 'accessing' }
ClassRepackaged >> newPackage [

	^ subject package
]

{ #category : 'accessing' }
ClassRepackaged >> oldPackage [

	^ oldPackage
]

{ #category : 'accessing' }
ClassRepackaged >> oldPackage: aPackage [

	oldPackage := aPackage
]
