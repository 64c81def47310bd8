"
I keep a sync's report for StliveSyncCheckCommand, unless something has changed since it was made.
"
Class {
	#name : 'StliveSyncVerdictCommand',
	#superclass : 'StliveSyncCommand',
	#category : 'Stlive-Sync',
	#package : 'Stlive-Sync'
}

{ #category : 'accessing' }
StliveSyncVerdictCommand class >> op [

	^ 'sync.verdict'
]

{ #category : 'executing' }
StliveSyncVerdictCommand >> executeAlone [

	self server critical: [
		((self at: 'revision') = self ledger revision and: [ (self at: 'last_change') = self journal last ]) ifTrue: [
			self ledger verdict: (self at: 'report') for: (self at: 'fingerprint') ] ].
	^ nil
]
