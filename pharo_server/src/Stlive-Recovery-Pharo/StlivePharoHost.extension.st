Extension { #name : 'StlivePharoHost' }

{ #category : '*Stlive-Recovery-Pharo' }
StlivePharoHost >> append: aString toFile: aPath [
	"The VM does not report every failed flush, so the size is checked."

	| bytes stream expected |
	bytes := StlivePharoChannel utf8Of: aString.
	stream := (File named: aPath) openForAppend.
	[
	expected := stream position + bytes size.
	stream nextPutAll: bytes; flush ] ensure: [ stream close ].
	(File named: aPath) size = expected ifFalse: [ Error signal: 'the disk is full' ]
]

{ #category : '*Stlive-Recovery-Pharo' }
StlivePharoHost >> moveFile: aPath over: anotherPath [
	"Windows does not replace a file. The launcher finishes a move that is cut short there."

	| move |
	move := [ (File rename: (File encodePathString: aPath) to: (File encodePathString: anotherPath)) notNil ].
	(move value or: [
		 Smalltalk os isWindows and: [
			 (File named: anotherPath) delete.
			 move value ] ]) ifFalse: [ Error signal: 'Cannot rename ' , aPath ]
]

{ #category : '*Stlive-Recovery-Pharo' }
StlivePharoHost >> syncFile: aPath [

	| stream |
	stream := (File named: aPath) openForAppend.
	[ stream sync ] ensure: [ stream close ]
]
