Extension { #name : 'StliveHost' }

{ #category : '*Stlive-Recovery' }
StliveHost >> append: aString toFile: aPath [
	"The operating system has it afterwards, so it outlives this process."

	self subclassResponsibility
]

{ #category : '*Stlive-Recovery' }
StliveHost >> deleteFile: aPath [

	aPath asFileReference ensureDelete
]

{ #category : '*Stlive-Recovery' }
StliveHost >> dumpImageTo: aPath [
	"Write a snapshot that the running code does not notice: no class is told, so servers and connections stay up. Answer as #saveImage does."

	^ self subclassResponsibility
]

{ #category : '*Stlive-Recovery' }
StliveHost >> emptyLog: aPath [
	"aPath is my standard error."

	self subclassResponsibility
]

{ #category : '*Stlive-Recovery' }
StliveHost >> isWholeImage: aPath [

	^ self subclassResponsibility
]

{ #category : '*Stlive-Recovery' }
StliveHost >> lastInput [
	"An object that is another after each input in the image's own window."

	^ nil
]

{ #category : '*Stlive-Recovery' }
StliveHost >> moveFile: aPath over: anotherPath [

	self subclassResponsibility
]

{ #category : '*Stlive-Recovery' }
StliveHost >> replaceFile: aPath with: aString durably: isDurable [

	| draft |
	draft := aPath , '.new'.
	self deleteFile: draft.
	self append: aString toFile: draft.
	isDurable ifTrue: [ self syncFile: draft ].
	self moveFile: draft over: aPath
]

{ #category : '*Stlive-Recovery' }
StliveHost >> syncFile: aPath [
	"Wait until the disk has it."

	self subclassResponsibility
]

{ #category : '*Stlive-Recovery' }
StliveHost >> syncSources [
	"Wait until the disk has the source code that a snapshot refers to and does not hold."
]
