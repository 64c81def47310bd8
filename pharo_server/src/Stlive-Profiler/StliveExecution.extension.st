Extension { #name : 'StliveExecution' }

{ #category : '*Stlive-Profiler' }
StliveExecution >> rangeAt: aPc in: aCompiledCode [
	"The range of the instruction that has aPc."

	^ self subclassResponsibility
]
