"
I say which features are off. Given verdicts, I first turn off those that they name, and take back all earlier verdicts.
"
Class {
	#name : 'StliveFeaturesCommand',
	#superclass : 'StliveCommand',
	#category : 'Stlive-Server',
	#package : 'Stlive-Server'
}

{ #category : 'accessing' }
StliveFeaturesCommand class >> op [

	^ 'features'
]

{ #category : 'executing' }
StliveFeaturesCommand >> execute [

	| features |
	features := self server features all.
	(self optional: 'verdicts') ifNotNil: [ :verdicts |
		features do: [ :each | each verdict: (verdicts at: each name ifAbsent: [ nil ]) ] ].
	^ features collect: [ :each | each asJson ]
]
