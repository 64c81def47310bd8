Extension { #name : 'Duration' }

{ #category : '*Chronology-Printing' }
Duration >> humanReadablePrintString [

	| parts |
	self negative ifTrue: [ ^ '- ' , self abs humanReadablePrintString ].
	parts := { self days. self hours. self minutes. self seconds. self nanoSeconds quo: 1000000 }
		with: #( 'day' 'hour' 'minute' 'second' 'millisecond' )
		collect: [ :count :unit | count = 0 ifFalse: [ count printString , ' ' , (unit asPluralBasedOn: count) ] ].
	^ (' ' join: (parts copyWithout: nil)) ifEmpty: [ '0 seconds' ]
]

{ #category : '*Chronology-Printing' }
Duration >> printClockOn: aStream [

	aStream nextPutAll: (':' join: ({ self hours. self minutes. self seconds } collect: [ :each | each printStringPadded: 2 ])).
	self printFractionOn: aStream
]

{ #category : '*Chronology-Printing' }
Duration >> printFractionOn: aStream [

	self nanoSeconds = 0 ifTrue: [ ^ self ].
	aStream nextPut: $.; nextPutAll: ((self nanoSeconds printStringPadded: 9) trimRight: [ :each | each = $0 ])
]

{ #category : '*Chronology-Printing' }
Duration >> printOn: aStream [

	self negative ifTrue: [ aStream nextPut: $-. ^ self abs printOn: aStream ].
	aStream print: self days; nextPut: $:.
	self printClockOn: aStream
]

{ #category : '*Chronology-Printing' }
Duration >> storeOn: aStream [

	aStream nextPutAll: ('(Duration seconds: {1} nanoSeconds: {2})' format: { self asSeconds. self nanoSeconds })
]
