"
I am a request about the ledger or the journal. Such requests take turns, so none sees a load that is half done.
"
Class {
	#name : 'StliveSyncCommand',
	#superclass : 'StliveCommand',
	#category : 'Stlive-Sync',
	#package : 'Stlive-Sync'
}

{ #category : 'executing' }
StliveSyncCommand >> execute [

	^ self ledger exclusively: [ self executeAlone ]
]

{ #category : 'executing' }
StliveSyncCommand >> executeAlone [

	^ self subclassResponsibility
]

{ #category : 'accessing' }
StliveSyncCommand >> journal [

	^ StliveJournal current
]

{ #category : 'accessing' }
StliveSyncCommand >> ledger [

	^ StliveLedger current
]
