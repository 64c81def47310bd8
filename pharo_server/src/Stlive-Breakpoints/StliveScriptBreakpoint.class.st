"
I am in a script, which is compiled anew for each run. So I find my place when a script of that name comes by, and follow my statement if the file was edited.
"
Class {
	#name : 'StliveScriptBreakpoint',
	#superclass : 'StliveStatementBreakpoint',
	#category : 'Stlive-Breakpoints',
	#package : 'Stlive-Breakpoints'
}

{ #category : 'placing' }
StliveScriptBreakpoint >> followInto: aScript [
	"Only a file has versions: all expressions share the empty name."

	((self at: 'script') notEmpty and: [ (StliveCompiler current labelOfScript: aScript) = (self at: 'script') ]) ifFalse: [ ^ self ].
	aScript sourceCode = (self at: 'source') ifTrue: [ ^ self placeAt: (self at: 'position') in: aScript ].
	probe ifNil: [ source := self at: 'source' ].
	self place: (self follow: (probe ifNil: [ self askedRange ] ifNotNil: [ probe range ]) into: aScript) in: aScript
]

{ #category : 'describing' }
StliveScriptBreakpoint >> label [

	^ 'The script'
]

{ #category : 'placing' }
StliveScriptBreakpoint >> probeIn: aScript [

	((StliveCompiler current labelOfScript: aScript) = (self at: 'script') and: [
		 aScript sourceCode = (source ifNil: [ self at: 'source' ]) ]) ifFalse: [ ^ nil ].
	probe ifNil: [ self placeAt: (self at: 'position') in: aScript ].
	^ probe
]

{ #category : 'placing' }
StliveScriptBreakpoint >> resolve [

	^ #(  )
]
