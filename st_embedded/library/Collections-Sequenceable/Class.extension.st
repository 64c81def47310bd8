Extension { #name : 'Class' }

{ #category : '*Collections-Sequenceable' }
Class >> isSelfEvaluating [

	^ true
]
