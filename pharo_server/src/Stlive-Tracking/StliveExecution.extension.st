Extension { #name : 'StliveExecution' }

{ #category : '*Stlive-Tracking' }
StliveExecution >> partsOf: anObject do: aBlock [
	"Its slots and elements, and what a block has captured."

	self subclassResponsibility
]
