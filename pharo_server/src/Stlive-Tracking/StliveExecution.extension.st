Extension { #name : 'StliveExecution' }

{ #category : '*Stlive-Tracking' }
StliveExecution >> isFormerClassName: aName [
	"Whether that global is only kept for code that still uses a class's old name."

	^ false
]

{ #category : '*Stlive-Tracking' }
StliveExecution >> partsOf: anObject do: aBlock [
	"Its slots and elements, and what a block has captured."

	self subclassResponsibility
]
