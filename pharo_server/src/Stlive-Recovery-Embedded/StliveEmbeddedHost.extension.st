Extension { #name : 'StliveEmbeddedHost' }

{ #category : '*Stlive-Recovery-Embedded' }
StliveEmbeddedHost >> append: aString toFile: aPath [

	aPath asFileReference ask: #append with: aString
]

{ #category : '*Stlive-Recovery-Embedded' }
StliveEmbeddedHost >> moveFile: aPath over: anotherPath [

	aPath asFileReference moveTo: anotherPath asFileReference
]

{ #category : '*Stlive-Recovery-Embedded' }
StliveEmbeddedHost >> syncFile: aPath [

	aPath asFileReference ask: #sync
]
