Extension { #name : 'StliveHost' }

{ #category : '*Stlive-Testing' }
StliveHost >> announceRunOf: aTestCase to: aResult during: aBlock [
	"As the runtime's TestResult does."

	aBlock value
]

{ #category : '*Stlive-Testing' }
StliveHost >> jsonOfTrials: anArray [
	"What #encode: writes as a list of their #asJson."

	^ anArray collect: [ :each | each asJson ]
]

{ #category : '*Stlive-Testing' }
StliveHost >> prepareTestEnvironment: anEnvironment [
	"It has just been activated, for one of the server's runs."
]
