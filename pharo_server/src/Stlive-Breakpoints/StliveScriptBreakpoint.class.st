"
I am in a script, which is compiled anew for each run. So I find my place when a script of that name and source comes by.
"
Class {
	#name : 'StliveScriptBreakpoint',
	#superclass : 'StliveStatementBreakpoint',
	#category : 'Stlive-Breakpoints',
	#package : 'Stlive-Breakpoints'
}

{ #category : 'placing' }
StliveScriptBreakpoint >> probeIn: aScript [

	((self platform labelOfScript: aScript) = (self at: 'script') and: [ aScript sourceCode = (self at: 'source') ]) ifFalse: [ ^ nil ].
	probe ifNil: [ self placeAt: (self at: 'position') in: aScript ].
	^ probe
]

{ #category : 'placing' }
StliveScriptBreakpoint >> resolve [

	^ #(  )
]
