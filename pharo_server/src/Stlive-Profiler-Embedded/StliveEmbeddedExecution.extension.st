Extension { #name : 'StliveEmbeddedExecution' }

{ #category : '*Stlive-Profiler-Embedded' }
StliveEmbeddedExecution >> rangeAt: aPc in: aCompiledCode [

	^ aCompiledCode rangeForPC: aPc
]
