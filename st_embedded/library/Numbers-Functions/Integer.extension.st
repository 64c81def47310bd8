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
Integer >> asWords [

	self < 0 ifTrue: [ ^ 'negative ' , self abs asWords ].
	self < 20 ifTrue: [ ^ 'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen' substrings at: self + 1 ].
	self < 100 ifTrue: [ ^ ('twenty thirty forty fifty sixty seventy eighty ninety' substrings at: self // 10 - 1) , (self wordsBelow: 10 after: '-') ].
	self < 1000 ifTrue: [ ^ (self // 100) asWords , ' hundred' , (self wordsBelow: 100 after: ' ') ].
	^ self largeNumberWords
]

{ #category : '*Numbers-Functions' }
Integer >> decimalDigitAt: index [

	^ self digitAt: index base: 10
]

{ #category : '*Numbers-Functions' }
Integer >> decimalDigitLength [

	^ self numberOfDigits
]

{ #category : '*Numbers-Functions' }
Integer >> digitAt: index base: base [

	^ self abs // (base raisedTo: index - 1) \\ base
]

{ #category : '*Numbers-Functions' }
Integer >> hex [

	^ self storeStringBase: 16
]

{ #category : '*Numbers-Functions' }
Integer >> largeNumberWords [

	| group unit |
	group := self numberOfDigits - 1 // 3 min: 4.
	unit := 1000 raisedTo: group.
	^ (self // unit) asWords , ' ' , (#( 'thousand' 'million' 'billion' 'trillion' ) at: group) , (self wordsBelow: unit after: ', ')
]

{ #category : '*Numbers-Functions' }
Integer >> ln [

	<primitive: 'Integer.ln'>
	^ super ln
]

{ #category : '*Numbers-Functions' }
Integer >> numberOfCombinationsTaken: count [

	(count between: 0 and: self) ifFalse: [ ^ 0 ].
	^ (1 to: count) inject: 1 into: [ :result :each | result * (self - each + 1) // each ]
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

	(withZeros and: [ self < 0 ]) ifTrue: [ aStream nextPut: $-. ^ self abs printOn: aStream base: base length: length - 1 padded: true ].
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

	^ String streamContents: [ :out | self printOn: out base: 10 length: length padded: withZeros ]
]

{ #category : '*Numbers-Functions' }
Integer >> printStringPadded: length [

	^ self printStringLength: length padded: true
]

{ #category : '*Numbers-Functions' }
Integer >> printStringRadix: base [

	^ self storeStringBase: base
]

{ #category : '*Numbers-Functions' }
Integer >> printStringRoman [

	| rest |
	self < 0 ifTrue: [ ^ '-' , self abs printStringRoman ].
	rest := self.
	^ '' join: (#( 1000 M 900 CM 500 D 400 CD 100 C 90 XC 50 L 40 XL 10 X 9 IX 5 V 4 IV 1 I ) pairsCollect: [ :value :letters |
		| count |
		count := rest // value.
		rest := rest \\ value.
		letters repeat: count ])
]

{ #category : '*Numbers-Functions' }
Integer >> radix: base [

	^ self printStringBase: base
]

{ #category : '*Numbers-Functions' }
Integer >> storeStringBase: base [

	^ (self < 0 ifTrue: [ '-' ] ifFalse: [ '' ]) , base printString , 'r' , (self abs printStringBase: base)
]

{ #category : '*Numbers-Functions' }
Integer >> wordsBelow: unit after: separator [

	^ self \\ unit = 0 ifTrue: [ '' ] ifFalse: [ separator , (self \\ unit) asWords ]
]
