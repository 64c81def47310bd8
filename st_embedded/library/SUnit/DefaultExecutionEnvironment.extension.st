Extension { #name : 'DefaultExecutionEnvironment' }

{ #category : '*SUnit' }
DefaultExecutionEnvironment >> maxTimeForTest: aDuration [
	"Only a TestExecutionEnvironment keeps time."
]

{ #category : '*SUnit' }
DefaultExecutionEnvironment >> runTestsBy: aBlock [

	^ TestExecutionEnvironment new beActiveDuring: aBlock
]
