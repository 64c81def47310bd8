Extension { #name : 'StliveClassState' }

{ #category : '*Stlive-Tracking' }
StliveClassState >> libraryGlobals [

	^ data at: 'library globals'
]
