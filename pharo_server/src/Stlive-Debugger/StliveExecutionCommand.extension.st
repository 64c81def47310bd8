Extension { #name : 'StliveExecutionCommand' }

{ #category : '*Stlive-Debugger' }
StliveExecutionCommand >> namedFrame [

	^ StliveHandles current at: (self at: 'frame') kindOf: StliveFrame
]

{ #category : '*Stlive-Debugger' }
StliveExecutionCommand >> valueOf: aSource in: aFrame [

	| script |
	script := StliveScript source: aSource in: aFrame context.
	^ StliveGuard
		  value: [ StliveProcessVariables of: aFrame stop process shareDuring: [ script value ] ]
		  within: 10000
		  ifFailed: [ :failure | StliveError code: 'failed' message: 'The value could not be computed: ' , failure ]
		  ifStuck: [ StliveError code: 'timeout' message: 'The value was not computed within 10 seconds.' ]
]
