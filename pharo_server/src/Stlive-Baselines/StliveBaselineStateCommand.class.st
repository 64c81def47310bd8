"
I say whether baselines can be loaded here, which packages the image holds, and how the last load of the project's own baseline went. The client that made that load tells me.
"
Class {
	#name : 'StliveBaselineStateCommand',
	#superclass : 'StliveSyncCommand',
	#category : 'Stlive-Baselines',
	#package : 'Stlive-Baselines'
}

{ #category : 'accessing' }
StliveBaselineStateCommand class >> op [

	^ 'baseline.state'
]

{ #category : 'executing' }
StliveBaselineStateCommand >> executeAlone [

	| feature |
	feature := self server features named: 'baselines'.
	(self optional: 'last_load') ifNotNil: [ :load |
		StliveStore at: 'baseline load' put: load.
		self ledger forgetCachedReport ].
	(self optional: 'for_baseline') ifNotNil: [ :names | StliveStore at: 'baseline packages' put: names ].
	(self optional: 'marks') ifNotNil: [ :marks | StliveStore at: 'baseline marks' put: marks ].
	^ {
		  'marks' -> (StliveStore at: 'baseline marks' ifAbsentPut: [ nil ]).
		  'for_baseline' -> (StliveStore at: 'baseline packages' ifAbsentPut: [ #(  ) ]).
		  'can_load' -> (feature hasLibrary and: [ feature reason isNil ]).
		  'refusal' -> feature refusal.
		  'packages' -> self packageNames.
		  'not_loaded' -> self ledger notLoaded asArray.
		  'last_load' -> (StliveStore at: 'baseline load' ifAbsentPut: [ nil ]) } asDictionary
]

{ #category : 'private' }
StliveBaselineStateCommand >> packageNames [

	| all |
	all := StliveCompiler current packageNames asArray.
	(self flag: 'brief') ifFalse: [ ^ all collect: [ :each | each asString ] ].
	^ (StliveStore data at: 'baseline packages' ifAbsent: [ #(  ) ]) select: [ :each | all identityIncludes: each asSymbol ]
]
