Extension { #name : 'Month' }

{ #category : '*Chronology-Printing' }
Month >> printOn: aStream [

	aStream nextPutAll: self monthName; space; print: self year
]
