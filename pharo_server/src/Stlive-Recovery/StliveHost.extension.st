Extension { #name : 'StliveHost' }

{ #category : '*Stlive-Recovery' }
StliveHost >> append: aString toFile: aPath [
	"The operating system has it afterwards, so it outlives this process."

	self subclassResponsibility
]

{ #category : '*Stlive-Recovery' }
StliveHost >> moveFile: aPath over: anotherPath [

	self subclassResponsibility
]

{ #category : '*Stlive-Recovery' }
StliveHost >> replaceFile: aPath with: aString [

	| draft |
	draft := aPath , '.new'.
	draft asFileReference ensureDelete.
	self append: aString toFile: draft.
	self syncFile: draft.
	self moveFile: draft over: aPath
]

{ #category : '*Stlive-Recovery' }
StliveHost >> syncFile: aPath [
	"Wait until the disk has it."

	self subclassResponsibility
]
