"
I keep a sync's report for StliveSyncCheckCommand, unless something has changed since it was made.
"
Class {
	#name : 'StliveCacheReportCommand',
	#superclass : 'StliveSyncCommand',
	#category : 'Stlive-Sync',
	#package : 'Stlive-Sync'
}

{ #category : 'accessing' }
StliveCacheReportCommand class >> op [

	^ 'sync.cache_report'
]

{ #category : 'executing' }
StliveCacheReportCommand >> executeAlone [

	self server critical: [
		((self at: 'revision') = self ledger revision and: [ (self at: 'last_change') = self journal last ]) ifTrue: [
			self ledger cacheReport: (self at: 'report') for: (self at: 'fingerprint') ] ].
	^ nil
]
