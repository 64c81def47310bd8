Extension { #name : 'StliveHost' }

{ #category : '*Stlive-Objects' }
StliveHost >> ownViewsOf: anObject keeper: aKeeper [
	"A StliveView whose parts are the views that anObject defines for inspectors, or nil. Runs no user code."

	^ nil
]
