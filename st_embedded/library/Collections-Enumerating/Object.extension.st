Extension { #name : 'Object' }

{ #category : '*Collections-Enumerating' }
Object >> flattenOn: aStream [

	aStream nextPut: self
]
