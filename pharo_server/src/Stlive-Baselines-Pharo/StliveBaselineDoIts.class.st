"
I run some of a baseline's preLoadDoIt: or postLoadDoIt: methods, where its packages are not loaded by Metacello.
"
Class {
	#name : 'StliveBaselineDoIts',
	#superclass : 'StliveOperation',
	#category : 'Stlive-Baselines-Pharo',
	#package : 'Stlive-Baselines-Pharo'
}

{ #category : 'accessing' }
StliveBaselineDoIts class >> kind [

	^ 'baseline.do_its'
]

{ #category : 'testing' }
StliveBaselineDoIts >> isLoading [

	^ true
]

{ #category : 'accessing' }
StliveBaselineDoIts >> title [

	^ 'the do-its of ' , (self at: 'name')
]

{ #category : 'running' }
StliveBaselineDoIts >> value [

	| baseline |
	baseline := (Smalltalk globals at: ('BaselineOf' , (self at: 'name')) asSymbol) new.
	StliveJournal current settingUpDo: [ (self at: 'selectors') do: [ :each | baseline perform: each asSymbol ] ].
	^ nil
]
