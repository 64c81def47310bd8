Extension { #name : 'String' }

{ #category : '*Collections-Enumerating' }
String >> flattenOn: aStream [

	aStream nextPut: self
]
