Extension { #name : 'StliveExecution' }

{ #category : '*Stlive-Tracking' }
StliveExecution >> isFormerClassName: aName [
	"Whether that global is only kept for code that still uses a class's old name."

	^ false
]
