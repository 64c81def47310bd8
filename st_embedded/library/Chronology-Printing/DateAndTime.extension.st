Extension { #name : 'DateAndTime' }

{ #category : '*Chronology-Printing' }
DateAndTime >> printHMSOn: aStream [

	aStream nextPutAll: (self asTime print24 first: 8)
]

{ #category : '*Chronology-Printing' }
DateAndTime >> printOn: aStream [

	self printYMDOn: aStream.
	aStream nextPut: $T.
	self asTime print24: true on: aStream.
	aStream
		nextPut: (offset negative ifTrue: [ $- ] ifFalse: [ $+ ]);
		nextPutAll: ((Time sinceMidnight: offset abs) print24 first: 5)
]

{ #category : '*Chronology-Printing' }
DateAndTime >> printYMDOn: aStream [

	aStream nextPutAll: ('-' join: (self civilDate with: #( 4 2 2 ) collect: [ :each :width | each printStringPadded: width ]))
]
