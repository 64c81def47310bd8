"
The operating system refused an operation on a file or a directory.
"
Class {
	#name : 'FileSystemError',
	#superclass : 'Error',
	#instVars : [
		'reference'
	],
	#category : 'Files',
	#package : 'Files'
}

{ #category : 'signaling' }
FileSystemError class >> signalWith: aFileReference [

	^ self new reference: aFileReference; signal: aFileReference fullName
]

{ #category : 'accessing' }
FileSystemError >> reference [

	^ reference
]

{ #category : 'accessing' }
FileSystemError >> reference: aFileReference [

	reference := aFileReference
]
