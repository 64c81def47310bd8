"
I ask the runtime what pcs mean. A frame there outlives its return, so it holds its own past variables.
"
Class {
	#name : 'StliveEmbeddedRecordedCode',
	#superclass : 'StliveRecordedCode',
	#category : 'Stlive-Recording-Embedded',
	#package : 'Stlive-Recording-Embedded'
}

{ #category : 'private' }
StliveEmbeddedRecordedCode >> newCodeMap [

	^ StliveCompiler current codeMapOf: code
]

{ #category : 'private' }
StliveEmbeddedRecordedCode >> newVariablesAt: aPc [

	^ (code variablesAt: (aPc max: 1)) collect: [ :each |
		  StliveVariable named: each first depth: each second index: each third vectorIndex: nil ]
]

{ #category : 'private' }
StliveEmbeddedRecordedCode >> outline [

	^ method outline
]

{ #category : 'source' }
StliveEmbeddedRecordedCode >> range [

	^ code sourceInterval
]

{ #category : 'source' }
StliveEmbeddedRecordedCode >> rangeAt: aPc [

	^ code rangeForPC: (aPc max: 1)
]

{ #category : 'accessing' }
StliveEmbeddedRecordedCode >> siteOf: aKind at: aPc index: anIndex [

	^ aKind == #enter ifTrue: [ entry ] ifFalse: [ StliveSite kind: aKind code: self pc: aPc index: anIndex ]
]

{ #category : 'variables' }
StliveEmbeddedRecordedCode >> variablesOf: anActivation [

	^ anActivation context registers
]
