Extension { #name : 'Timespan' }

{ #category : '*Chronology-Printing' }
Timespan >> printOn: aStream [

	super printOn: aStream.
	aStream nextPut: $(; print: start; nextPut: $D; print: duration; nextPut: $)
]
