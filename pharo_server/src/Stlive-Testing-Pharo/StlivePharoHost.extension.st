Extension { #name : 'StlivePharoHost' }

{ #category : '*Stlive-Testing-Pharo' }
StlivePharoHost >> announceRunOf: aTestCase to: aResult during: aBlock [

	aTestCase announce: TestCaseStarted withResult: aResult.
	aBlock value.
	aTestCase announce: TestCaseEnded withResult: aResult
]

{ #category : '*Stlive-Testing-Pharo' }
StlivePharoHost >> jsonOfTrials: anArray [

	^ StlivePharoTrialWriter for: anArray
]

{ #category : '*Stlive-Testing-Pharo' }
StlivePharoHost >> prepareTestEnvironment: anEnvironment [

	Deprecation raiseWarning ifTrue: [ anEnvironment services addFirst: StliveDeprecationService new ]
]
