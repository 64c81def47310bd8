"
I make every save of a launched image atomic, whoever asks for it, and keep the snapshot before it. Last of all before a save I point the image at a draft, and first of all afterwards I point it back and put the draft, if whole, in place. A save that quits leaves that to the launcher.

At each moment the disk holds a snapshot that starts: pharo_server/process/snapshots.py takes the same steps, and finishes them after a kill. Pharo's changes file is only ever appended to, so it fits them all.
"
Class {
	#name : 'StliveSnapshots',
	#superclass : 'StliveService',
	#instVars : [
		'home',
		'failure'
	],
	#category : 'Stlive-Recovery',
	#package : 'Stlive-Recovery'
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
	[ [ self host append: (String new: 65536 withAll: $.) toFile: probe ] ensure: [ self host deleteFile: probe ] ]
		on: Error
		do: [ :error | server refuseSaveBecause: (StliveOrigins current reasonFor: error) ]
]

{ #category : 'events' }
StliveSnapshots >> checkSaved [

	failure ifNotNil: [ server refuseSaveBecause: failure ]
]

{ #category : 'private' }
StliveSnapshots >> checkWhole: aPath [

	(self host isWholeImage: aPath) ifFalse: [ Error signal: 'the disk is full, or refuses the file' ]
]

{ #category : 'private' }
StliveSnapshots >> commit [
	"A draft that is left counts at the next start. So one that was refused goes, unless it is all that is left."

	(home notNil and: [ Smalltalk imagePath = self draft ]) ifFalse: [ ^ self ].
	Smalltalk imagePath: home.
	[ self installDraft ] on: Error do: [ :error |
		failure := StliveOrigins current reasonFor: error.
		[ (home asFileReference exists or: [ (self host isWholeImage: self draft) not ]) ifTrue: [ self host deleteFile: self draft ] ]
			on: Error
			do: [ :another | server log: 'The draft of a snapshot stays: ' , another description ] ]
]

{ #category : 'private' }
StliveSnapshots >> draft [

	^ home , '.partial'
]

{ #category : 'private' }
StliveSnapshots >> host [

	^ StliveHost current
]

{ #category : 'private' }
StliveSnapshots >> installDraft [
	"The recovery snapshot goes first, since a start would prefer it to a newer save."

	self checkWhole: self draft.
	self host syncSources; syncFile: self draft; deleteFile: (self pathOf: 'recovery').
	home asFileReference exists ifTrue: [ self host moveFile: home over: (self pathOf: 'previous') ].
	self host moveFile: self draft over: home
]

{ #category : 'private' }
StliveSnapshots >> pathOf: anExtension [
	"Pharo finds its changes file by the rest of the name."

	^ (home copyUpToLast: $.) , '.' , anExtension
]

{ #category : 'private' }
StliveSnapshots >> redirect [
	"After #saveAs: the image is somewhere else, and the user's."

	(home notNil and: [ Smalltalk imagePath = home ]) ifTrue: [ Smalltalk imagePath: self draft ]
]

{ #category : 'lifecycle' }
StliveSnapshots >> start [
	"The image may have started from another of its snapshots."

	home := (server settingAt: 'snapshot') ifNil: [ ^ self ].
	Smalltalk imagePath: home.
	home := Smalltalk imagePath.
	SessionManager default registerSystemClassNamed: self class name atPriority: 0
]

{ #category : 'lifecycle' }
StliveSnapshots >> stop [
	"Pharo 14 refuses to unregister what is not registered."

	(home notNil and: [ SessionManager default hasRegistered: self class name ]) ifTrue: [
		SessionManager default unregisterClassNamed: self class name ]
]

{ #category : 'saving' }
StliveSnapshots >> writeRecoverySnapshot [
	"It is not synced, which would lengthen the pause. If a power cut damages it, a start falls back to the last save."

	| target draft |
	Smalltalk imagePath = home ifFalse: [ server refuseSaveBecause: 'it has been saved under another name' ].
	target := self pathOf: 'recovery'.
	draft := target , '.partial'.
	[
	server snapshotBy: [
		(self host dumpImageTo: draft) and: [
			self checkWhole: draft.
			self host moveFile: draft over: target.
			true ] ] ] ensure: [ self host deleteFile: draft ]
]
