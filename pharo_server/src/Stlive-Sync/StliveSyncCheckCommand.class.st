"
I answer the last report if the files with this fingerprint are the ones it was made for, and nil if there is work to do.
"
Class {
	#name : 'StliveSyncCheckCommand',
	#superclass : 'StliveSyncCommand',
	#category : 'Stlive-Sync',
	#package : 'Stlive-Sync'
}

{ #category : 'accessing' }
StliveSyncCheckCommand class >> op [

	^ 'sync.check'
]

{ #category : 'executing' }
StliveSyncCheckCommand >> executeAlone [

	^ self ledger cachedReportFor: (self at: 'fingerprint')
]
