Extension { #name : 'Object' }

{ #category : '*Collections-Streams' }
Object >> putOn: aStream [

	aStream nextPut: self
]
