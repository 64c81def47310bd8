"
I name the packages of the project that are to stay out of the image.
"
Class {
	#name : 'StliveNotLoadedCommand',
	#superclass : 'StliveSyncCommand',
	#category : 'Stlive-Sync',
	#package : 'Stlive-Sync'
}

{ #category : 'accessing' }
StliveNotLoadedCommand class >> op [

	^ 'sync.not_loaded'
]

{ #category : 'executing' }
StliveNotLoadedCommand >> executeAlone [

	self ledger notLoaded: (self at: 'packages').
	^ nil
]
