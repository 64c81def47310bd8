Extension { #name : 'Array' }

{ #category : '*SUnit' }
Array >> asTestMatrix [

	^ self inject: ParametrizedTestMatrix new into: [ :matrix :each | matrix addCase: each; yourself ]
]
