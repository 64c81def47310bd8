"
I run a StliveLoad and take the files' new stamps. If the ledger or one of the definitions is no longer as the client read it, I do nothing and answer nil: so several watchers compile a change once, and none overwrites an edit that it has not seen.
"
Class {
	#name : 'StliveSyncApplyCommand',
	#superclass : 'StliveSyncCommand',
	#category : 'Stlive-Sync',
	#package : 'Stlive-Sync'
}

{ #category : 'accessing' }
StliveSyncApplyCommand class >> op [

	^ 'sync.apply'
]

{ #category : 'executing' }
StliveSyncApplyCommand >> executeAlone [

	| changesClasses load work |
	changesClasses := (self at: 'steps') anySatisfy: [ :each | (StliveDefinition keyed: (each at: 'key')) isClassDefinition ].
	changesClasses ifTrue: [ StliveRuns current letEndingProcessesFinish ].
	self isCurrent ifFalse: [ ^ nil ].
	self ledger advance.
	StliveOrigins current beApplication: (self at: 'packages').
	(self optional: 'renames') ifNotNil: [ :renames | self ledger renames: renames ].
	(self at: 'stamps') keysAndValuesDo: [ :path :stamp | self ledger stamp: stamp for: path ].
	(self at: 'gone') do: [ :path | self ledger forgetFile: path ].
	load := StliveLoad new.
	work := [ load apply: (self at: 'steps') carrying: (self at: 'carries') ].
	changesClasses ifTrue: [ self journal settingUpDo: work ] ifFalse: [ work value ].
	self unsettleAfter: load results.
	load results ifNotEmpty: [ self server broadcast: 'loaded' with: [ { 'results' -> load results } ] ].
	^ {
		  'revision' -> self ledger revision.
		  'results' -> load results.
		  'undeclared' -> self undeclared.
		  'failed_initializers' -> self failedInitializers } asDictionary
]

{ #category : 'private' }
StliveSyncApplyCommand >> failedInitializers [

	| found |
	found := OrderedCollection new.
	self ledger failedInitializers keysAndValuesDo: [ :key :failure |
		(self ledger pathAt: key) ifNotNil: [ :path | found add: { key. path. failure first. failure second } ] ].
	^ found asArray
]

{ #category : 'private' }
StliveSyncApplyCommand >> isCurrent [

	(self optional: 'revision') ifNotNil: [ :revision | revision = self ledger revision ifFalse: [ ^ false ] ].
	^ (self at: 'steps') allSatisfy: [ :step |
		  (step at: 'action') = 'mark' or: [ (StliveDefinition keyed: (step at: 'key')) text = (step at: 'image') ] ]
]

{ #category : 'private' }
StliveSyncApplyCommand >> undeclared [

	| found |
	found := OrderedCollection new.
	self ledger undeclared keysAndValuesDo: [ :key :uses |
		(self journal editAt: key) ifNil: [ (self ledger pathAt: key) ifNotNil: [ :path | found add: { key. path. uses } ] ] ].
	^ found asArray
]

{ #category : 'private' }
StliveSyncApplyCommand >> unsettleAfter: someResults [

	| undone |
	undone := (someResults select: [ :each | #( 'failed' 'held' ) includes: (each at: 'outcome') ]) collect: [ :each | each at: 'key' ].
	undone ifEmpty: [ ^ self ].
	undone := undone asSet.
	(self at: 'steps') do: [ :step | (undone includes: (step at: 'key')) ifTrue: [ self ledger stamp: nil for: (step at: 'path') ] ]
]
