"
I have the journal look for methods that were changed without an announcement.
"
Class {
	#name : 'StliveNoteSilentCommand',
	#superclass : 'StliveSyncCommand',
	#category : 'Stlive-Sync',
	#package : 'Stlive-Sync'
}

{ #category : 'accessing' }
StliveNoteSilentCommand class >> op [

	^ 'sync.note_silent'
]

{ #category : 'executing' }
StliveNoteSilentCommand >> executeAlone [

	| before |
	before := self journal last.
	StliveSilentChanges current look.
	^ self journal last > before
]
