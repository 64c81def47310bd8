"
I answer the texts of a class with all its methods, or of a package, by key.
"
Class {
	#name : 'StliveDefinitionsCommand',
	#superclass : 'StliveCommand',
	#category : 'Stlive-Sync',
	#package : 'Stlive-Sync'
}

{ #category : 'accessing' }
StliveDefinitionsCommand class >> op [

	^ 'sync.definitions'
]

{ #category : 'executing' }
StliveDefinitionsCommand >> execute [

	| texts |
	texts := Dictionary new.
	self keys do: [ :key | (StliveDefinition keyed: key) text ifNotNil: [ :text | texts at: key put: text ] ].
	^ texts
]

{ #category : 'private' }
StliveDefinitionsCommand >> keys [

	(self optional: 'class_name') ifNotNil: [ :name |
		^ (StliveDefinition classNamed: name) ifNil: [ #(  ) ] ifNotNil: [ :class | StliveDefinition keysOf: class ] ].
	^ (StliveJournal current keysInPackageNamed: (self at: 'package')) copyWith: '(' , (self at: 'package') , ')'
]
