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

{ #category : 'private' }
StliveSyncCommand >> knownOfKeys [
	"In the order of Known in messages/sync.py."

	^ (self at: 'keys') collect: [ :key |
		  | definition package |
		  definition := StliveDefinition keyed: key.
		  package := definition packageName.
		  {
			  definition text.
			  package.
			  package notNil and: [ (StliveOrigins current isApplicationPackage: package) not ].
			  self ledger at: key.
			  self journal editAt: key.
			  self ledger failures at: key ifAbsent: [ nil ] } ]
]

{ #category : 'accessing' }
StliveSyncCommand >> ledger [

	^ StliveLedger current
]
