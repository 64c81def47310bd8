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
