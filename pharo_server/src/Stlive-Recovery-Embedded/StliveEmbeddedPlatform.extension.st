Extension { #name : 'StliveEmbeddedPlatform' }

{ #category : '*Stlive-Recovery-Embedded' }
StliveEmbeddedPlatform >> append: aString toFile: aPath [

	aPath asFileReference ask: #append with: aString
]

{ #category : '*Stlive-Recovery-Embedded' }
StliveEmbeddedPlatform >> moveFile: aPath over: anotherPath [

	aPath asFileReference moveTo: anotherPath asFileReference
]

{ #category : '*Stlive-Recovery-Embedded' }
StliveEmbeddedPlatform >> syncFile: aPath [

	aPath asFileReference ask: #sync
]
