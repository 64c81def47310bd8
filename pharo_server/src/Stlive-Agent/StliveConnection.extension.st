Extension { #name : 'StliveConnection' }

{ #category : '*Stlive-Agent' }
StliveConnection >> waitsFor: aRun [

	^ running anySatisfy: [ :each | (each isKindOf: StliveExecutionCommand) and: [ each drives: aRun ] ]
]
