Extension { #name : 'StliveHost' }

{ #category : '*Stlive-Sync' }
StliveHost >> adviceOnMissingClass [

	^ 'Check the name, or load the package that defines it.'
]
