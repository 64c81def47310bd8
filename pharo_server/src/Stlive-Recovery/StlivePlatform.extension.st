Extension { #name : 'StlivePlatform' }

{ #category : '*Stlive-Recovery' }
StlivePlatform >> append: aString toFile: aPath [
	"The operating system has it afterwards, so it outlives this process."

	self subclassResponsibility
]

{ #category : '*Stlive-Recovery' }
StlivePlatform >> moveFile: aPath over: anotherPath [

	self subclassResponsibility
]

{ #category : '*Stlive-Recovery' }
StlivePlatform >> replaceFile: aPath with: aString [

	| draft |
	draft := aPath , '.new'.
	draft asFileReference ensureDelete.
	self append: aString toFile: draft.
	self syncFile: draft.
	self moveFile: draft over: aPath
]

{ #category : '*Stlive-Recovery' }
StlivePlatform >> syncFile: aPath [
	"Wait until the disk has it."

	self subclassResponsibility
]
