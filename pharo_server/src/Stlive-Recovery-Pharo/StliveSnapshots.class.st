"
I make every snapshot of a launched image atomic, whoever asks for it. Pharo writes its image in place, so last of all before a snapshot I point it at a draft, and first of all afterwards I point it back and move the draft, if whole, over the image. A snapshot that quits leaves that move to the launcher.

The changes file is only ever appended to, so it fits the older image as well as the newer.
"
Class {
	#name : 'StliveSnapshots',
	#superclass : 'StliveService',
	#instVars : [
		'home',
		'failure'
	],
	#category : 'Stlive-Recovery-Pharo',
	#package : 'Stlive-Recovery-Pharo'
}

{ #category : 'system startup' }
StliveSnapshots class >> shutDown: isQuitting [

	StliveServer current ifNotNil: [ self current redirect ]
]

{ #category : 'system startup' }
StliveSnapshots class >> startUp: isNewProcess [

	(isNewProcess or: [ StliveServer current isNil ]) ifFalse: [ self current commit ]
]

{ #category : 'events' }
StliveSnapshots >> aboutToSave [
	"Pharo never comes back from a snapshot whose entry in the changes file cannot be written."

	| probe |
	failure := nil.
	home ifNil: [ ^ self ].
	probe := home , '.probe'.
	[ [ StliveHost current append: (String new: 65536 withAll: $.) toFile: probe ] ensure: [ probe asFileReference ensureDelete ] ]
		on: Error
		do: [ :error | server refuseSaveBecause: error messageText ]
]

{ #category : 'events' }
StliveSnapshots >> checkSaved [

	failure ifNotNil: [ server refuseSaveBecause: failure ]
]

{ #category : 'private' }
StliveSnapshots >> commit [

	(home notNil and: [ Smalltalk imagePath = self draft ]) ifFalse: [ ^ self ].
	Smalltalk imagePath: home.
	[
	self isDraftWhole ifFalse: [ Error signal: 'the disk is full, or refuses the file' ].
	StliveHost current
		syncFile: (home copyUpToLast: $.) , '.changes';
		syncFile: self draft;
		moveFile: self draft over: home ]
		on: Error
		do: [ :error |
			failure := error messageText.
			File deleteFile: self draft ]
]

{ #category : 'private' }
StliveSnapshots >> draft [

	^ home , '.partial'
]

{ #category : 'private' }
StliveSnapshots >> isDraftWhole [
	"An image begins with its format, the size of its header, and the size of what follows."

	| file header |
	file := File named: self draft.
	(file exists and: [ file size > 16 ]) ifFalse: [ ^ false ].
	header := file readStreamDo: [ :stream | stream next: 16 ].
	^ file size >= ((header copyFrom: 5 to: 8) reversed asInteger + (header copyFrom: 9 to: 16) reversed asInteger)
]

{ #category : 'private' }
StliveSnapshots >> redirect [
	"After #saveAs: the image is somewhere else, and the user's."

	Smalltalk imagePath = home ifTrue: [ Smalltalk imagePath: self draft ]
]

{ #category : 'initialization' }
StliveSnapshots >> start [

	(server settingAt: 'port_path') ifNil: [ ^ self ].
	home := Smalltalk imagePath.
	SessionManager default registerSystemClassNamed: self class name atPriority: 0
]

{ #category : 'initialization' }
StliveSnapshots >> stop [
	"Pharo 14 refuses to unregister what is not registered."

	(home notNil and: [ SessionManager default hasRegistered: self class name ]) ifTrue: [
		SessionManager default unregisterClassNamed: self class name ]
]
