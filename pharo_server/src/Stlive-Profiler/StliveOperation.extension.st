Extension { #name : 'StliveOperation' }

{ #category : '*Stlive-Profiler' }
StliveOperation >> profileId [

	^ request ifNotNil: [ self at: 'profile' ]
]
