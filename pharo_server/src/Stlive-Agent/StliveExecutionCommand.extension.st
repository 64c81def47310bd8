Extension { #name : 'StliveExecutionCommand' }

{ #category : '*Stlive-Agent' }
StliveExecutionCommand >> drives: aRun [

	^ session notNil and: [ session run == aRun ]
]
