"
I give the well-known directories, as FileReferences.
"
Class {
	#name : 'FileLocator',
	#superclass : 'Object',
	#category : 'Files',
	#package : 'Files'
}

{ #category : 'places' }
FileLocator class >> home [

	^ FileReference on: (self workingDirectory ask: #home)
]

{ #category : 'places' }
FileLocator class >> temp [

	^ FileReference on: (self workingDirectory ask: #temp)
]

{ #category : 'places' }
FileLocator class >> workingDirectory [

	^ FileSystem workingDirectory
]
