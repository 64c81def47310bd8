"
I answer the types that have been seen: of all methods, of those that changed since an earlier answer, or of one.
"
Class {
	#name : 'StliveTypesCommand',
	#superclass : 'StliveBrowseCommand',
	#category : 'Stlive-Types',
	#package : 'Stlive-Types'
}

{ #category : 'protocol' }
StliveTypesCommand class >> op [

	^ 'types'
]

{ #category : 'executing' }
StliveTypesCommand >> execute [

	| types seen method labels revision |
	types := StliveTypes current.
	seen := types seen.
	method := (self optional: 'label') ifNotNil: [ :label | seen methodLabelled: label ].
	types readRecords.
	(self at: 'live') do: [ :name | (seen behaviorNamed: name) ifNotNil: [ :class | types noteLiveObjectsOf: class instanceSide ] ].
	((self optional: 'label') ifNil: [ seen pendingKeys ] ifNotNil: [ method ifNil: [ #(  ) ] ifNotNil: [ seen pendingKeysFor: method ] ]) do: [ :each |
		self giveWay.
		types settle: each ].
	labels := self server critical: [
		          revision := seen revision.
		          (self optional: 'label') ifNil: [ seen labelsSince: (self optional: 'since') ] ifNotNil: [ :label | { label } ] ].
	^ {
		  'revision' -> revision.
		  'methods' -> (labels collect: [ :each |
			   self giveWay.
			   self server critical: [ seen describe: each ] ]).
		  'slots' -> seen slots } asDictionary
]
