"
I am the files of the project's packages as they were before Iceberg wrote to them. Afterwards I can tell which have lost an edit, that is a difference from the commit that was checked out.
"
Class {
	#name : 'StliveIcebergFiles',
	#superclass : 'Object',
	#instVars : [
		'folder',
		'committed',
		'before'
	],
	#category : 'Stlive-Iceberg-Pharo',
	#package : 'Stlive-Iceberg-Pharo'
}

{ #category : 'instance creation' }
StliveIcebergFiles class >> of: aRepository [
	"nil if it does not hold the project."

	| subdirectory folder head |
	(aRepository respondsTo: #location) ifFalse: [ ^ nil ].
	subdirectory := (aRepository perform: #subdirectory) substrings: '/'.
	folder := subdirectory inject: ((aRepository perform: #location) ifNil: [ ^ nil ]) into: [ :parent :each | parent / each ].
	StliveLedger current pathsAndKeysDo: [ :path :keys |
		(folder / (path copyUpTo: $/)) isDirectory ifTrue: [
			head := aRepository perform: #headCommit.
			^ self new
				  setFolder: folder
				  committed: (subdirectory
						   inject: ((head perform: #isNoCommit) ifTrue: [ FileSystem memory root ] ifFalse: [ head fileSystem ])
						   into: [ :parent :each | parent / each ]) ] ].
	^ nil
]

{ #category : 'private' }
StliveIcebergFiles >> bytesAt: aPath in: aFolder [
	"nil if there is no such file."

	| file |
	file := aPath inject: aFolder into: [ :parent :each | parent / each ].
	^ (file exists and: [ file isFile ]) ifTrue: [ file binaryReadStreamDo: [ :stream | stream upToEnd asByteArray ] ]
]

{ #category : 'writing' }
StliveIcebergFiles >> copyEditsTo: aFolder [
	"Answer the paths."

	^ self pathsWithLostEdits select: [ :each | before includesKey: each ] thenCollect: [ :each | self restore: each in: aFolder ]
]

{ #category : 'private' }
StliveIcebergFiles >> definitionsIn: someBytesOrNil [
	"A Tonel file's texts, each from a line that opens with a brace. Line endings and blank lines between them do not count."

	| texts |
	texts := OrderedCollection with: String new writeStream.
	(someBytesOrNil ifNil: [ ^ #(  ) ]) asString linesDo: [ :line |
		(line beginsWith: '{') ifTrue: [ texts add: String new writeStream ].
		texts last nextPutAll: line; lf ].
	^ texts asArray collect: [ :each | each contents trimBoth ]
]

{ #category : 'private' }
StliveIcebergFiles >> hasLostEditsAt: aPath now: someBytesOrNil [

	| old edited now |
	old := self definitionsIn: (self bytesAt: aPath in: committed).
	edited := self definitionsIn: (before at: aPath ifAbsent: [ nil ]).
	now := self definitionsIn: someBytesOrNil.
	^ (now includesAll: (edited difference: old)) not or: [ now includesAny: (old difference: edited) ]
]

{ #category : 'private' }
StliveIcebergFiles >> pathsWithLostEdits [

	| now |
	now := self read.
	^ (before keys , now keys) asSet asArray select: [ :path |
		  | bytes |
		  bytes := now at: path ifAbsent: [ nil ].
		  bytes ~= (before at: path ifAbsent: [ nil ]) and: [ self hasLostEditsAt: path now: bytes ] ]
]

{ #category : 'writing' }
StliveIcebergFiles >> putBackEdits [

	self pathsWithLostEdits do: [ :each | self restore: each in: folder ]
]

{ #category : 'private' }
StliveIcebergFiles >> read [
	"The bytes of each file in a package's folder, by the segments of its path."

	| found |
	found := Dictionary new.
	folder exists ifFalse: [ ^ found ].
	(folder directories select: [ :each | each files anySatisfy: [ :file | file extension = 'st' ] ]) do: [ :package |
		package allFiles do: [ :file |
			| path |
			path := (file relativeTo: folder) segments asArray.
			found at: path put: (self bytesAt: path in: folder) ] ].
	^ found
]

{ #category : 'private' }
StliveIcebergFiles >> restore: aPath in: aFolder [

	| file |
	file := aPath inject: aFolder into: [ :parent :each | parent / each ].
	file ensureDelete.
	before at: aPath ifPresent: [ :bytes |
		file parent ensureCreateDirectory.
		file binaryWriteStreamDo: [ :stream | stream nextPutAll: bytes ] ].
	^ aPath
]

{ #category : 'initialization' }
StliveIcebergFiles >> setFolder: aFolder committed: aFolderInTheCommit [

	folder := aFolder.
	committed := aFolderInTheCommit.
	before := self read
]
