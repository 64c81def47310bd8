"
Given the stamps of files, I answer which files need a look and what they last defined, and what is edited in the image.
"
Class {
	#name : 'StliveSyncCompareCommand',
	#superclass : 'StliveSyncCommand',
	#category : 'Stlive-Sync',
	#package : 'Stlive-Sync'
}

{ #category : 'accessing' }
StliveSyncCompareCommand class >> op [

	^ 'sync.compare'
]

{ #category : 'executing' }
StliveSyncCompareCommand >> executeAlone [

	| files |
	(self flag: 'scan') ifTrue: [ self journal scan ].
	files := Dictionary new.
	(self ledger pathsDifferingFrom: (self at: 'stamps') complete: (self flag: 'complete'))
		do: [ :path | files at: path put: (self ledger fileTextsIn: path) ].
	^ {
		  'revision' -> self ledger revision.
		  'last_change' -> self journal last.
		  'files' -> files.
		  'edited' -> self journal editedKeys.
		  'held' -> self ledger heldKeys.
		  'known' -> self knownOfKeys.
		  'renames' -> self ledger renames.
		  'not_loaded' -> self ledger notLoaded.
		  'has_baselines' -> (Smalltalk globals includesKey: #BaselineOf).
		  'runtime' -> StliveHost current runtimeName } asDictionary
]
