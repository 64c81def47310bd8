Extension { #name : 'StliveEmbeddedHost' }

{ #category : '*Stlive-Recovery-Embedded' }
StliveEmbeddedHost >> append: aString toFile: aPath [

	aPath asFileReference ask: #append with: aString
]

{ #category : '*Stlive-Recovery-Embedded' }
StliveEmbeddedHost >> dumpImageTo: aPath [

	Smalltalk saveTo: aPath.
	^ true
]

{ #category : '*Stlive-Recovery-Embedded' }
StliveEmbeddedHost >> emptyLog: aPath [

	aPath asFileReference ask: #emptyLog
]

{ #category : '*Stlive-Recovery-Embedded' }
StliveEmbeddedHost >> isWholeImage: aPath [
	"The runtime writes a snapshot under another name first."

	^ aPath asFileReference exists
]

{ #category : '*Stlive-Recovery-Embedded' }
StliveEmbeddedHost >> moveFile: aPath over: anotherPath [

	aPath asFileReference moveTo: anotherPath asFileReference
]

{ #category : '*Stlive-Recovery-Embedded' }
StliveEmbeddedHost >> syncFile: aPath [

	aPath asFileReference ask: #sync
]
