"
I keep Iceberg from destroying uncommitted edits in the project's files, which it writes without reading them. After a commit they are put back. A checkout is meant to drop them, so they are copied aside.
Only an image with Iceberg implements its messages, so they are performed.
"
Class {
	#name : 'StliveIcebergGuard',
	#superclass : 'StliveService',
	#instVars : [
		'guarded'
	],
	#category : 'Stlive-Iceberg-Pharo',
	#package : 'Stlive-Iceberg-Pharo'
}

{ #category : 'private' }
StliveIcebergGuard >> around: aBlock in: aContext [
	"An error is raised again afterwards, or its debugger would hold the ledger and leave the files overwritten."

	| repository files failure result |
	repository := aContext selector == #setHead: ifTrue: [ aContext receiver ] ifFalse: [ aContext receiver perform: #repository ].
	files := (StliveIcebergFiles of: repository) ifNil: [ ^ aBlock value ].
	StliveLedger current exclusively: [
		[ result := aBlock on: Error do: [ :error | failure := error ] ] ensure: [
			(aContext selector beginsWith: 'commitChanges:') ifTrue: [ files putBackEdits ] ifFalse: [ self copyEditsOf: files ].
			"A client may have read the files meanwhile."
			StliveLedger current advance ] ].
	^ failure ifNil: [ result ] ifNotNil: [ failure signal ]
]

{ #category : 'private' }
StliveIcebergGuard >> copyEditsOf: someFiles [

	| folder text |
	folder := FileLocator localDirectory asFileReference / 'stlive-overwritten' / (DateAndTime now printString copyReplaceAll: ':' with: '-').
	(someFiles copyEditsTo: folder) ifEmpty: [ ^ self ].
	text := 'The checkout has overwritten edits that were not committed. stlive has kept those files in ' , folder fullName.
	Transcript cr; show: text.
	Smalltalk globals at: #UIManager ifPresent: [ :manager | manager default inform: text ]
]

{ #category : 'hooks' }
StliveIcebergGuard >> hitIn: aContext [
	"The method runs again inside me, and its first activation answers the result."

	| process |
	process := Processor activeProcess.
	((guarded includes: process) or: [ (StliveFeatures current named: 'iceberg') reason notNil ]) ifTrue: [ ^ self ].
	guarded add: process.
	aContext return: ([ self around: [ aContext receiver perform: aContext selector withArguments: aContext arguments ] in: aContext ] ensure: [
			 guarded remove: process ])
]

{ #category : 'events' }
StliveIcebergGuard >> start [

	| methods |
	guarded := IdentitySet new.
	methods := OrderedCollection new.
	#( #IceWorkingCopy #commitChanges:withMessage:force: #IceLibgitRepository #setHead: #IceGitLocalBranch #commit: ) pairsDo: [ :name :selector |
		Smalltalk globals at: name ifPresent: [ :class | class methodDict at: selector ifPresent: [ :method | methods add: method ] ] ].
	methods ifNotEmpty: [ StliveInstrumentation current hook: (StliveIcebergHook for: self) into: methods ]
]
