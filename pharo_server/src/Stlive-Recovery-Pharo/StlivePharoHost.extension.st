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
StlivePharoHost >> dumpImageTo: aPath [
	"Above every other process but the clock's, so that none runs while the clock stands."

	| done isStarting failure |
	self flushSources.
	done := Semaphore new.
	[
	StliveRole value: #busy.
	isStarting := [ self writeMemoryTo: aPath ] on: Error do: [ :error |
		              failure := error.
		              false ].
	isStarting ifTrue: [ self startFromDump ].
	done signal ] forkAt: Processor timingPriority - 1.
	done wait.
	failure ifNotNil: [ Error signal: failure messageText ].
	isStarting ifTrue: [ SessionManager default currentSession executeDeferredStartupActions: true ].
	^ isStarting not
]

{ #category : '*Stlive-Recovery-Pharo' }
StlivePharoHost >> emptyLog: aPath [
	"Through the handle that the VM has: Windows refuses a second writer."

	File truncate: (Stdio stderr instVarNamed: #handle) to: 0
]

{ #category : '*Stlive-Recovery-Pharo' }
StlivePharoHost >> flushSources [
	"Pharo 14 keeps its sources elsewhere."

	(Smalltalk globals at: #SourcesManager ifPresent: [ :class | class current ] ifAbsent: [ Smalltalk globals at: #SourceFiles ])
		deferFlushDuring: [  ]
]

{ #category : '*Stlive-Recovery-Pharo' }
StlivePharoHost >> isWholeImage: aPath [
	"An image begins with its format, the size of its header, and the size of what follows."

	| file header |
	file := File named: aPath.
	(file exists and: [ file size > 16 ]) ifFalse: [ ^ false ].
	header := file readStreamDo: [ :stream | stream next: 16 ].
	^ file size >= ((header copyFrom: 5 to: 8) reversed asInteger + (header copyFrom: 9 to: 16) reversed asInteger)
]

{ #category : '*Stlive-Recovery-Pharo' }
StlivePharoHost >> lastInput [

	self isInteractive ifFalse: [ ^ nil ].
	^ (Smalltalk globals at: #World) activeHand lastEvent
]

{ #category : '*Stlive-Recovery-Pharo' }
StlivePharoHost >> moveFile: aPath over: anotherPath [
	"Windows does not replace a file, so there the old one steps aside. If the image dies just then, the launcher puts it back."

	| aside |
	(self renameFile: aPath to: anotherPath) ifTrue: [ ^ self ].
	aside := anotherPath , '.old'.
	(File named: anotherPath) exists ifTrue: [
		self deleteFile: aside.
		(self renameFile: anotherPath to: aside) ifTrue: [
			(self renameFile: aPath to: anotherPath) ifTrue: [ ^ self deleteFile: aside ].
			self renameFile: aside to: anotherPath ] ].
	Error signal: 'cannot rename ' , aPath
]

{ #category : '*Stlive-Recovery-Pharo' }
StlivePharoHost >> primitiveSnapshot [
	"Answer true in an image that starts from the snapshot."

	<primitive: 97>
	^ Error signal: 'the disk is full, or refuses the file'
]

{ #category : '*Stlive-Recovery-Pharo' }
StlivePharoHost >> renameFile: aPath to: anotherPath [

	^ (File rename: (File encodePathString: aPath) to: (File encodePathString: anotherPath)) notNil
]

{ #category : '*Stlive-Recovery-Pharo' }
StlivePharoHost >> startFromDump [
	"Pharo's start-up expects that windows and their event loop were shut down, and that no Transcript holds an old stream."

	| manager |
	manager := SessionManager default.
	StliveRecovery current holdInterruptedRuns.
	manager guiCategory prioritizedList reversed do: [ :each | [ each shutdown: false ] on: Error do: [ nil ] ].
	Smalltalk globals at: #NonInteractiveTranscript ifPresent: [ :class | class allInstancesDo: [ :each | each instVarNamed: #stream put: nil ] ].
	manager installNewSession.
	manager currentSession start: true
]

{ #category : '*Stlive-Recovery-Pharo' }
StlivePharoHost >> syncFile: aPath [

	| stream |
	stream := (File named: aPath) openForAppend.
	[ stream sync ] ensure: [ stream close ]
]

{ #category : '*Stlive-Recovery-Pharo' }
StlivePharoHost >> syncSources [
	"The VM holds the changes file open, and Windows refuses a second writer. It also refuses to sync for a reader."

	self flushSources.
	Smalltalk os isWindows ifFalse: [
		(File named: (Smalltalk imagePath copyUpToLast: $.) , '.changes') readStreamDo: [ :stream | stream sync ] ]
]

{ #category : '*Stlive-Recovery-Pharo' }
StlivePharoHost >> writeMemoryTo: aPath [

	| home isStarting |
	home := Smalltalk imagePath.
	isStarting := false.
	StlivePharoSession current stepAside.
	Delay shutDown.
	^ [
	  Smalltalk imagePath: aPath.
	  isStarting := self primitiveSnapshot ] ensure: [
		  isStarting ifFalse: [
			  Smalltalk imagePath: home.
			  Delay startUp.
			  StlivePharoSession current comeBack ] ]
]
