"
I write text as UTF-8, or bytes, to a file. As in Pharo I start at its beginning and do not empty it first.
What I hold goes to the file at offset on flush and on close; no handle stays open in between.
"
Class {
	#name : 'FileWriteStream',
	#superclass : 'WriteStream',
	#instVars : [
		'file',
		'offset'
	],
	#category : 'Files',
	#package : 'Files'
}

{ #category : 'instance creation' }
FileWriteStream class >> on: emptySequence file: aFileReference [

	^ (self on: emptySequence) setFile: aFileReference
]

{ #category : 'writing' }
FileWriteStream >> closeAfter: aBlock [

	^ [ aBlock value: self ] ensure: [ self close ]
]

{ #category : 'writing' }
FileWriteStream >> flush [

	| bytes |
	bytes := self isBinary ifTrue: [ collection ] ifFalse: [ collection utf8Encoded ].
	file ask: #write with: { offset. bytes }.
	offset := offset + bytes size.
	self resetContents
]

{ #category : 'positioning' }
FileWriteStream >> position [

	self flush.
	^ offset
]

{ #category : 'positioning' }
FileWriteStream >> position: count [

	self flush.
	offset := count
]

{ #category : 'private' }
FileWriteStream >> setFile: aFileReference [

	aFileReference parent isDirectory ifFalse: [ ^ FileDoesNotExistException signal: aFileReference fullName ].
	file := aFileReference.
	offset := 0.
	file ask: #touch
]

{ #category : 'positioning' }
FileWriteStream >> setToEnd [

	self flush; position: file size
]

{ #category : 'positioning' }
FileWriteStream >> size [

	self flush.
	^ file size
]

{ #category : 'writing' }
FileWriteStream >> truncate [

	self truncate: 0
]

{ #category : 'writing' }
FileWriteStream >> truncate: size [

	self flush.
	file ask: #truncate with: size.
	offset := offset min: size
]
