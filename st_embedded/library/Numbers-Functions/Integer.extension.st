Extension { #name : 'Integer' }

{ #category : '*Numbers-Functions' }
Integer >> asString [

	^ self printStringBase: 10
]

{ #category : '*Numbers-Functions' }
Integer >> asStringWithCommas [

	^ self abs < 1000 ifTrue: [ self printString ] ifFalse: [ (self quo: 1000) asStringWithCommas , ',' , (self abs \\ 1000 printStringPadded: 3) ]
]

{ #category : '*Numbers-Functions' }
Integer >> asTwoCharacterString [

	^ self printStringLength: 2
]

{ #category : '*Numbers-Functions' }
Integer >> decimalDigitLength [

	^ self numberOfDigits
]

{ #category : '*Numbers-Functions' }
Integer >> hex [

	^ self storeStringBase: 16
]

{ #category : '*Numbers-Functions' }
Integer >> numberOfDigits [

	^ self numberOfDigitsInBase: 10
]

{ #category : '*Numbers-Functions' }
Integer >> numberOfDigitsInBase: base [

	^ (self abs printStringBase: base) size
]

{ #category : '*Numbers-Functions' }
Integer >> printOn: aStream base: base [

	aStream nextPutAll: (self printStringBase: base)
]

{ #category : '*Numbers-Functions' }
Integer >> printOn: aStream base: base length: length padded: withZeros [

	aStream nextPutAll: (self printPaddedWith: (withZeros ifTrue: [ $0 ] ifFalse: [ Character space ]) to: length base: base)
]

{ #category : '*Numbers-Functions' }
Integer >> printOn: aStream base: base nDigits: length [

	self printOn: aStream base: base length: length padded: true
]

{ #category : '*Numbers-Functions' }
Integer >> printPaddedWith: aCharacter to: length [

	^ self printPaddedWith: aCharacter to: length base: 10
]

{ #category : '*Numbers-Functions' }
Integer >> printPaddedWith: aCharacter to: length base: base [

	(self < 0 and: [ aCharacter = $0 ]) ifTrue: [ ^ '-' , (self abs printPaddedWith: aCharacter to: length - 1 base: base) ].
	^ (self printStringBase: base) padLeftTo: length with: aCharacter
]

{ #category : '*Numbers-Functions' }
Integer >> printString [

	^ self printStringBase: 10
]

{ #category : '*Numbers-Functions' }
Integer >> printStringBase: base [

	<primitive: 'Integer.print'>
	^ self error: 'A base must lie between 2 and 36'
]

{ #category : '*Numbers-Functions' }
Integer >> printStringHex [

	^ self printStringBase: 16
]

{ #category : '*Numbers-Functions' }
Integer >> printStringLength: length [

	^ self printPaddedWith: Character space to: length
]

{ #category : '*Numbers-Functions' }
Integer >> printStringLength: length padded: withZeros [

	^ self printPaddedWith: (withZeros ifTrue: [ $0 ] ifFalse: [ Character space ]) to: length
]

{ #category : '*Numbers-Functions' }
Integer >> printStringPadded: length [

	^ self printPaddedWith: $0 to: length
]

{ #category : '*Numbers-Functions' }
Integer >> radix: base [

	^ self printStringBase: base
]

{ #category : '*Numbers-Functions' }
Integer >> storeStringBase: base [

	^ (self < 0 ifTrue: [ '-' ] ifFalse: [ '' ]) , base printString , 'r' , (self abs printStringBase: base)
]
