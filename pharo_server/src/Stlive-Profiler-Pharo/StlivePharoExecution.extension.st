Extension { #name : 'StlivePharoExecution' }

{ #category : '*Stlive-Profiler-Pharo' }
StlivePharoExecution >> rangeAt: aPc in: aCompiledCode [

	^ self rangeOf: ((Context newForMethod: aCompiledCode) setSender: nil receiver: nil method: aCompiledCode closure: nil startpc: aPc + 1)
]
