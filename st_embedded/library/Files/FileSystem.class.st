"
I give the starting points for paths on disk.
"
Class {
	#name : 'FileSystem',
	#superclass : 'Object',
	#category : 'Files',
	#package : 'Files'
}

{ #category : 'places' }
FileSystem class >> disk [

	^ self
]

{ #category : 'places' }
FileSystem class >> root [

	^ '/' asFileReference
]

{ #category : 'places' }
FileSystem class >> workingDirectory [

	^ '.' asFileReference asAbsolute
]
