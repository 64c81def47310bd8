"
The interpreter sends me my messages, between two instructions of the reporting process. It asks me for each site once.
"
Class {
	#name : 'StliveEmbeddedRecorder',
	#superclass : 'StliveRecorder',
	#instVars : [
		'codes'
	],
	#category : 'Stlive-Recording-Embedded',
	#package : 'Stlive-Recording-Embedded'
}

{ #category : 'accessing' }
StliveEmbeddedRecorder >> live: someRecords [

	super live: someRecords.
	someRecords ifEmpty: [ codes := IdentityDictionary new ].
	thisContext reportTo: (someRecords isEmpty ifFalse: [ self ]) roleKey: roleKey guardPriority: guardPriority
]

{ #category : 'initialization' }
StliveEmbeddedRecorder >> setGuardPriority: anInteger [

	super setGuardPriority: anInteger.
	codes := IdentityDictionary new
]

{ #category : 'sites' }
StliveEmbeddedRecorder >> site: aKind in: aCompiledCodeOrNil at: aPc index: anIndex [

	aCompiledCodeOrNil ifNil: [ ^ StliveSite kind: aKind code: nil pc: nil index: anIndex ].
	^ (codes
		   at: aCompiledCodeOrNil
		   ifAbsentPut: [ StliveEmbeddedRecordedCode on: aCompiledCodeOrNil in: aCompiledCodeOrNil method variableCount: 0 ])
		  siteOf: aKind at: aPc index: anIndex
]
