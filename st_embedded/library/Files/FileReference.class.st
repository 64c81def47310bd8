"
I name a file or a directory on disk, which need not exist. path is a String with slashes, absolute or relative to the working directory.
"
Class {
	#name : 'FileReference',
	#superclass : 'AbstractFileReference',
	#instVars : [
		'path'
	],
	#category : 'Files',
	#package : 'Files'
}

{ #category : 'instance creation' }
FileReference class >> on: aString [

	^ self basicNew setPath: aString
]

{ #category : 'navigating' }
FileReference >> , extension [

	^ FileReference on: path , '.' , extension
]

{ #category : 'navigating' }
FileReference >> / name [

	^ FileReference on: (self ask: #join with: name asString)
]

{ #category : 'comparing' }
FileReference >> <= other [

	^ self fullName <= other fullName
]

{ #category : 'comparing' }
FileReference >> = other [

	^ self species == other species and: [ self fullName = other fullName ]
]

{ #category : 'enumerating' }
FileReference >> allChildren [

	^ { self } , (self isDirectory ifTrue: [ self children gather: [ :each | each allChildren ] ] ifFalse: [ #(  ) ])
]

{ #category : 'enumerating' }
FileReference >> allFiles [

	^ self allChildren select: [ :each | each isFile ]
]

{ #category : 'converting' }
FileReference >> asAbsolute [

	^ FileReference on: self fullName
]

{ #category : 'converting' }
FileReference >> asFileReference [

	^ self
]

{ #category : 'private' }
FileReference >> ask: operation [

	^ self ask: operation with: nil
]

{ #category : 'private' }
FileReference >> ask: operation with: argument [

	| outcome |
	outcome := self run: operation on: path with: argument.
	outcome first ifNotNil: [ :reason | ^ FileException signal: path , ': ' , reason ].
	^ outcome second
]

{ #category : 'accessing' }
FileReference >> base [

	^ self basename copyUpTo: $.
]

{ #category : 'accessing' }
FileReference >> basename [

	^ self fullName copyAfterLast: $/
]

{ #category : 'accessing' }
FileReference >> basenameWithoutExtension [

	^ self basename copyUpToLast: $.
]

{ #category : 'streams' }
FileReference >> binaryContents [

	self exists ifFalse: [ ^ FileDoesNotExistException signal: self fullName ].
	^ self ask: #read
]

{ #category : 'streams' }
FileReference >> binaryReadStream [

	^ self binaryContents readStream
]

{ #category : 'streams' }
FileReference >> binaryReadStreamDo: aBlock [

	^ aBlock value: self binaryReadStream
]

{ #category : 'streams' }
FileReference >> binaryWriteStream [

	^ FileWriteStream on: ByteArray new file: self
]

{ #category : 'streams' }
FileReference >> binaryWriteStreamDo: aBlock [

	^ self binaryWriteStream closeAfter: aBlock
]

{ #category : 'enumerating' }
FileReference >> childNames [

	self isDirectory ifFalse: [ ^ DirectoryDoesNotExist signalWith: self ].
	^ self ask: #list
]

{ #category : 'enumerating' }
FileReference >> children [

	^ self childNames collect: [ :each | self / each ]
]

{ #category : 'enumerating' }
FileReference >> childrenMatching: pattern [

	^ self children select: [ :each | pattern match: each basename ]
]

{ #category : 'streams' }
FileReference >> contents [

	^ self binaryContents utf8Decoded
]

{ #category : 'operations' }
FileReference >> copyTo: aFileReference [

	aFileReference binaryWriteStreamDo: [ :out | out nextPutAll: self binaryContents; truncate: out position ]
]

{ #category : 'operations' }
FileReference >> createDirectory [

	self exists ifTrue: [ ^ DirectoryExists signalWith: self ].
	self parent isDirectory ifFalse: [ ^ DirectoryDoesNotExist signalWith: self parent ].
	self ensureCreateDirectory
]

{ #category : 'operations' }
FileReference >> delete [

	self exists ifFalse: [ ^ FileDoesNotExistException signal: self fullName ].
	self ask: #delete
]

{ #category : 'operations' }
FileReference >> deleteAll [

	self ask: #deleteAll
]

{ #category : 'enumerating' }
FileReference >> directories [

	^ self children select: [ :each | each isDirectory ]
]

{ #category : 'operations' }
FileReference >> ensureCreateDirectory [

	self ask: #makeDirectories
]

{ #category : 'operations' }
FileReference >> ensureCreateFile [

	self parent ensureCreateDirectory.
	self ask: #touch
]

{ #category : 'operations' }
FileReference >> ensureDelete [

	self exists ifTrue: [ self delete ]
]

{ #category : 'operations' }
FileReference >> ensureDeleteAll [

	self exists ifTrue: [ self deleteAll ]
]

{ #category : 'testing' }
FileReference >> exists [

	^ self ask: #exists
]

{ #category : 'accessing' }
FileReference >> extension [

	^ self basename copyAfterLast: $.
]

{ #category : 'enumerating' }
FileReference >> files [

	^ self children select: [ :each | each isFile ]
]

{ #category : 'enumerating' }
FileReference >> filesMatching: pattern [

	^ (self childrenMatching: pattern) select: [ :each | each isFile ]
]

{ #category : 'accessing' }
FileReference >> fullName [

	^ self ask: #absolute
]

{ #category : 'enumerating' }
FileReference >> hasChildren [

	^ self isDirectory and: [ self childNames notEmpty ]
]

{ #category : 'comparing' }
FileReference >> hash [

	^ self fullName hash
]

{ #category : 'testing' }
FileReference >> ifAbsent: aBlock [

	^ self exists ifFalse: [ aBlock value ]
]

{ #category : 'testing' }
FileReference >> ifExists: aBlock [

	^ self exists ifTrue: [ aBlock cull: self ]
]

{ #category : 'testing' }
FileReference >> isAbsolute [

	^ self ask: #isAbsolute
]

{ #category : 'testing' }
FileReference >> isDirectory [

	^ self ask: #isDirectory
]

{ #category : 'testing' }
FileReference >> isFile [

	^ self ask: #isFile
]

{ #category : 'testing' }
FileReference >> isRelative [

	^ self isAbsolute not
]

{ #category : 'accessing' }
FileReference >> modificationTime [

	^ DateAndTime fromUnixTime: (self ask: #modified)
]

{ #category : 'operations' }
FileReference >> moveTo: aFileReference [

	self ask: #rename with: aFileReference fullName.
	path := aFileReference fullName
]

{ #category : 'navigating' }
FileReference >> parent [

	^ FileReference on: (self ask: #parent)
]

{ #category : 'accessing' }
FileReference >> pathSegments [

	^ path substrings: '/'
]

{ #category : 'accessing' }
FileReference >> pathString [

	^ self fullName
]

{ #category : 'printing' }
FileReference >> printOn: aStream [

	aStream nextPutAll: 'File @ '; nextPutAll: path
]

{ #category : 'streams' }
FileReference >> readStream [

	^ self contents readStream
]

{ #category : 'streams' }
FileReference >> readStreamDo: aBlock [

	^ aBlock value: self readStream
]

{ #category : 'streams' }
FileReference >> readStreamDo: aBlock ifAbsent: absentBlock [

	^ self isFile ifTrue: [ self readStreamDo: aBlock ] ifFalse: [ absentBlock value ]
]

{ #category : 'operations' }
FileReference >> renameTo: name [

	self moveTo: self parent / name
]

{ #category : 'private' }
FileReference >> run: operation on: aString with: argument [
	"Answers the reason of a failure or nil, and the result."

	<primitive: 'File.run'>
	^ self primitiveFailed
]

{ #category : 'private' }
FileReference >> setPath: aString [

	path := aString
]

{ #category : 'accessing' }
FileReference >> size [

	^ self ask: #size
]

{ #category : 'navigating' }
FileReference >> withExtension: extension [

	^ self withoutExtension , extension
]

{ #category : 'navigating' }
FileReference >> withoutExtension [

	^ FileReference on: (path withoutSuffix: '.' , self extension)
]

{ #category : 'streams' }
FileReference >> writeStream [

	^ FileWriteStream on: String new file: self
]

{ #category : 'streams' }
FileReference >> writeStreamDo: aBlock [

	^ self writeStream closeAfter: aBlock
]
