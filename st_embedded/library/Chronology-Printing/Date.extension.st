Extension { #name : 'Date' }

{ #category : '*Chronology-Printing' }
Date >> ddmmyyyy [

	^ self printFormat: #( 1 2 3 $/ 1 1 )
]

{ #category : '*Chronology-Printing' }
Date >> mmddyyyy [

	^ self printFormat: #( 2 1 3 $/ 1 1 )
]

{ #category : '*Chronology-Printing' }
Date >> printFormat: format [

	^ String streamContents: [ :out | self printOn: out format: format ]
]

{ #category : '*Chronology-Printing' }
Date >> printOn: aStream [

	self printOn: aStream format: #( 1 2 3 $  3 1 )
]

{ #category : '*Chronology-Printing' }
Date >> printOn: aStream format: format [
	"format holds three field numbers (1 day, 2 month, 3 year), the separator, the month's style (1 number, 2 short, 3 full), the year's (1 full, 2 short) and, optionally, 2 to pad with zeros."

	| width fields |
	width := format at: 7 ifAbsent: [ 1 ].
	fields := {
		self dayOfMonth printStringPadded: width.
		{ self monthIndex printStringPadded: width. self monthAbbreviation. self monthName } at: format fifth.
		{ self year printString. self year \\ 100 printStringPadded: 2 } at: format sixth }.
	(fields atAll: (format first: 3))
		do: [ :each | aStream nextPutAll: each ]
		separatedBy: [ format fourth = 0 ifFalse: [ aStream nextPut: format fourth asCharacter ] ]
]

{ #category : '*Chronology-Printing' }
Date >> storeOn: aStream [

	aStream print: self printString; nextPutAll: ' asDate'
]

{ #category : '*Chronology-Printing' }
Date >> yyyymmdd [

	^ String streamContents: [ :out | start printYMDOn: out ]
]
