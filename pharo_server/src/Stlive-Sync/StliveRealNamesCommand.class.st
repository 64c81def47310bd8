"
Of some names, I answer those that are a second name for a class, each with the class's own.
"
Class {
	#name : 'StliveRealNamesCommand',
	#superclass : 'StliveSyncCommand',
	#category : 'Stlive-Sync',
	#package : 'Stlive-Sync'
}

{ #category : 'accessing' }
StliveRealNamesCommand class >> op [

	^ 'sync.real_names'
]

{ #category : 'executing' }
StliveRealNamesCommand >> executeAlone [

	| found |
	found := Dictionary new.
	(self at: 'names') do: [ :name |
		(StliveDefinition classOrAliasNamed: name) ifNotNil: [ :class | class name asString = name ifFalse: [ found at: name put: class name asString ] ] ].
	^ found
]
