Extension { #name : 'Year' }

{ #category : '*Chronology-Printing' }
Year >> printOn: aStream [

	aStream nextPutAll: 'a Year ('; print: self year; nextPut: $)
]
