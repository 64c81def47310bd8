"
I answer the live data that each class would lose if it got a definition, or was removed for nil. I change nothing.
"
Class {
	#name : 'StliveLossesCommand',
	#superclass : 'StliveSyncCommand',
	#category : 'Stlive-Sync',
	#package : 'Stlive-Sync'
}

{ #category : 'accessing' }
StliveLossesCommand class >> op [

	^ 'class.losses'
]

{ #category : 'executing' }
StliveLossesCommand >> executeAlone [

	| losses |
	losses := Dictionary new.
	StliveRuns current letEndingProcessesFinish.
	self ledger allowCollection.
	(self at: 'classes') keysAndValuesDo: [ :name :text |
		((StliveDefinition keyed: name) dataLostBy: text) ifNotEmpty: [ :reasons | losses at: name put: reasons ] ].
	^ losses
]
