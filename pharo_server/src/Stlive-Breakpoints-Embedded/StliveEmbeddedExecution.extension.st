Extension { #name : 'StliveEmbeddedExecution' }

{ #category : '*Stlive-Breakpoints-Embedded' }
StliveEmbeddedExecution >> writeBarrierClass [

	^ StliveEmbeddedWriteBarrier
]
