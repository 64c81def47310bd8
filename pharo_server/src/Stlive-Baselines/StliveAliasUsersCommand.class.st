"
I answer the paths of the project's classes and traits whose trait compositions may hold an alias.
"
Class {
	#name : 'StliveAliasUsersCommand',
	#superclass : 'StliveSyncCommand',
	#category : 'Stlive-Baselines',
	#package : 'Stlive-Baselines'
}

{ #category : 'accessing' }
StliveAliasUsersCommand class >> op [

	^ 'baseline.alias_users'
]

{ #category : 'executing' }
StliveAliasUsersCommand >> executeAlone [

	| found |
	found := OrderedCollection new.
	self ledger pathsAndKeysDo: [ :path :keys |
		| key |
		key := StliveDefinition classNameIn: keys anyOne.
		((keys includes: key) and: [ (self ledger at: key) first includes: $@ ]) ifTrue: [ found add: path ] ].
	^ found asArray
]
