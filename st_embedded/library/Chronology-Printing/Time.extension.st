Extension { #name : 'Time' }

{ #category : '*Chronology-Printing' }
Time >> hhmm24 [

	^ (self print24 first: 5) copyWithout: $:
]

{ #category : '*Chronology-Printing' }
Time >> print24 [

	^ String streamContents: [ :out | self print24: true on: out ]
]

{ #category : '*Chronology-Printing' }
Time >> print24: is24 on: aStream [

	self print24: is24 showSeconds: true on: aStream
]

{ #category : '*Chronology-Printing' }
Time >> print24: is24 showSeconds: showSeconds on: aStream [

	aStream
		nextPutAll: (is24 ifTrue: [ self hour printStringPadded: 2 ] ifFalse: [ self hour12 printString ]);
		nextPut: $:;
		nextPutAll: (self minute printStringPadded: 2).
	showSeconds ifTrue: [
		aStream nextPut: $:; nextPutAll: (self second printStringPadded: 2).
		sinceMidnight printFractionOn: aStream ].
	is24 ifFalse: [ aStream space; nextPutAll: self meridianAbbreviation asLowercase ]
]

{ #category : '*Chronology-Printing' }
Time >> printOn: aStream [

	self print24: false showSeconds: (sinceMidnight \\ 1 minute) isZero not on: aStream
]

{ #category : '*Chronology-Printing' }
Time >> storeOn: aStream [

	aStream print: self printString; nextPutAll: ' asTime'
]
