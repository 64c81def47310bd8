"
I answer all that is known of some definitions, in the order of their keys.
"
Class {
	#name : 'StliveSyncReadCommand',
	#superclass : 'StliveSyncCommand',
	#category : 'Stlive-Sync',
	#package : 'Stlive-Sync'
}

{ #category : 'accessing' }
StliveSyncReadCommand class >> op [

	^ 'sync.read'
]

{ #category : 'executing' }
StliveSyncReadCommand >> executeAlone [

	^ self knownOfKeys
]
