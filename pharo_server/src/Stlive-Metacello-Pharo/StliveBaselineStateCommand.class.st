"
I say whether baselines can be loaded here, which packages the image holds, and how the last load of the project's own baseline went. A client that made that load tells me.
"
Class {
	#name : 'StliveBaselineStateCommand',
	#superclass : 'StliveCommand',
	#category : 'Stlive-Metacello-Pharo',
	#package : 'Stlive-Metacello-Pharo'
}

{ #category : 'accessing' }
StliveBaselineStateCommand class >> op [

	^ 'baseline.state'
]

{ #category : 'executing' }
StliveBaselineStateCommand >> execute [

	(self optional: 'last_load') ifNotNil: [ :load | StliveStore at: 'baseline load' put: load ].
	^ {
		  'can_load' -> (Smalltalk globals includesKey: #Metacello).
		  'packages' -> (self platform packageNames asArray collect: [ :each | each asString ]).
		  'last_load' -> (StliveStore at: 'baseline load' ifAbsentPut: [ nil ]) } asDictionary
]
