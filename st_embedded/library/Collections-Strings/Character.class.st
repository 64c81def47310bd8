"
I am a Unicode code point. There is one instance for each.
"
Class {
	#name : 'Character',
	#superclass : 'Magnitude',
	#category : 'Collections-Strings',
	#package : 'Collections-Strings'
}

{ #category : 'constants' }
Character class >> alphabet [

	^ 'abcdefghijklmnopqrstuvwxyz' copy
]

{ #category : 'constants' }
Character class >> arrowDown [

	^ self value: 31
]

{ #category : 'constants' }
Character class >> arrowLeft [

	^ self value: 28
]

{ #category : 'constants' }
Character class >> arrowRight [

	^ self value: 29
]

{ #category : 'constants' }
Character class >> arrowUp [

	^ self value: 30
]

{ #category : 'constants' }
Character class >> backspace [

	^ self value: 8
]

{ #category : 'instance creation' }
Character class >> codePoint: code [

	^ self value: code
]

{ #category : 'constants' }
Character class >> cr [

	^ self value: 13
]

{ #category : 'constants' }
Character class >> delete [

	^ self value: 127
]

{ #category : 'instance creation' }
Character class >> digitValue: digit [

	^ '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ' at: digit + 1
]

{ #category : 'constants' }
Character class >> end [

	^ self value: 4
]

{ #category : 'constants' }
Character class >> enter [

	^ self value: 3
]

{ #category : 'constants' }
Character class >> escape [

	^ self value: 27
]

{ #category : 'constants' }
Character class >> euro [

	^ self value: 16r20AC
]

{ #category : 'constants' }
Character class >> home [

	^ self value: 1
]

{ #category : 'constants' }
Character class >> insert [

	^ self value: 5
]

{ #category : 'constants' }
Character class >> lf [

	^ self value: 10
]

{ #category : 'constants' }
Character class >> linefeed [

	^ self lf
]

{ #category : 'constants' }
Character class >> nbsp [

	^ self value: 160
]

{ #category : 'instance creation' }
Character class >> new [

	^ self error: 'cannot create new characters'
]

{ #category : 'constants' }
Character class >> newPage [

	^ self value: 12
]

{ #category : 'constants' }
Character class >> null [

	^ self value: 0
]

{ #category : 'constants' }
Character class >> pageUp [

	^ self value: 11
]

{ #category : 'constants' }
Character class >> separators [

	^ #( 32 13 9 10 12 ) collect: [ :each | self value: each ] as: String
]

{ #category : 'constants' }
Character class >> space [

	^ self value: 32
]

{ #category : 'constants' }
Character class >> tab [

	^ self value: 9
]

{ #category : 'instance creation' }
Character class >> value: code [

	<primitive: 'Character.value'>
	^ self error: code printString , ' is not a Unicode code point'
]

{ #category : 'comparing' }
Character >> < other [

	^ self asInteger < other asInteger
]

{ #category : 'comparing' }
Character >> = other [

	^ self == other
]

{ #category : 'converting' }
Character >> asCharacter [

	^ self
]

{ #category : 'accessing' }
Character >> asInteger [

	<primitive: 'Character.code'>
	^ self primitiveFailed
]

{ #category : 'converting' }
Character >> asLowercase [

	^ self asString asLowercase at: 1
]

{ #category : 'converting' }
Character >> asString [

	<primitive: 'Character.asString'>
	^ self primitiveFailed
]

{ #category : 'converting' }
Character >> asSymbol [

	^ self asString asSymbol
]

{ #category : 'converting' }
Character >> asUppercase [

	^ self asString asUppercase at: 1
]

{ #category : 'accessing' }
Character >> asciiValue [

	^ self asInteger
]

{ #category : 'accessing' }
Character >> charCode [

	^ self asInteger
]

{ #category : 'accessing' }
Character >> codePoint [

	^ self asInteger
]

{ #category : 'copying' }
Character >> deepCopy [

	^ self
]

{ #category : 'accessing' }
Character >> digitValue [

	^ ('0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ' indexOf: self asUppercase) - 1
]

{ #category : 'comparing' }
Character >> hash [

	^ self asInteger
]

{ #category : 'testing' }
Character >> isAlphaNumeric [

	^ self isLetter or: [ self isDigit ]
]

{ #category : 'testing' }
Character >> isCharacter [

	^ true
]

{ #category : 'testing' }
Character >> isClosePunctuation [

	^ self unicodeCategory = 'Pe'
]

{ #category : 'testing' }
Character >> isDashPunctuation [

	^ self unicodeCategory = 'Pd'
]

{ #category : 'testing' }
Character >> isDecimalDigit [

	^ self isDigit
]

{ #category : 'testing' }
Character >> isDigit [

	<primitive: 'Character.isDigit'>
	^ self primitiveFailed
]

{ #category : 'testing' }
Character >> isLetter [

	<primitive: 'Character.isLetter'>
	^ self primitiveFailed
]

{ #category : 'testing' }
Character >> isLiteral [

	^ self asInteger > 32 and: [ self asInteger ~= 127 ]
]

{ #category : 'testing' }
Character >> isLowercase [

	<primitive: 'Character.isLowercase'>
	^ self primitiveFailed
]

{ #category : 'testing' }
Character >> isOpenPunctuation [

	^ self unicodeCategory = 'Ps'
]

{ #category : 'testing' }
Character >> isOtherPunctuation [

	^ self unicodeCategory = 'Po'
]

{ #category : 'testing' }
Character >> isPunctuation [
	"As in Pharo 13, only what opens or closes: brackets, but not commas."

	^ self isOpenPunctuation or: [ self isClosePunctuation ]
]

{ #category : 'testing' }
Character >> isSelfEvaluating [

	^ true
]

{ #category : 'testing' }
Character >> isSeparator [

	<primitive: 'Character.isSeparator'>
	^ self primitiveFailed
]

{ #category : 'testing' }
Character >> isSpaceSeparator [

	^ self unicodeCategory = 'Zs'
]

{ #category : 'testing' }
Character >> isSpecial [

	^ '+-/\*~<>=@,%|&?!' includes: self
]

{ #category : 'testing' }
Character >> isUppercase [

	<primitive: 'Character.isUppercase'>
	^ self primitiveFailed
]

{ #category : 'testing' }
Character >> isVowel [

	^ 'aeiouAEIOU' includes: self
]

{ #category : 'converting' }
Character >> join: parts [

	^ self asString join: parts
]

{ #category : 'converting' }
Character >> lowercase [

	^ self asLowercase
]

{ #category : 'printing' }
Character >> printOn: aStream [

	| name |
	self isLiteral ifTrue: [ ^ aStream nextPut: $$; nextPut: self ].
	name := #( space cr lf tab null backspace escape delete newPage home end enter insert pageUp arrowLeft arrowRight arrowUp arrowDown )
		detect: [ :each | (Character perform: each) == self ]
		ifNone: [ 'value: ' , self asInteger printString ].
	aStream nextPutAll: 'Character '; nextPutAll: name
]

{ #category : 'comparing' }
Character >> sameAs: other [

	^ self asLowercase == other asLowercase
]

{ #category : 'copying' }
Character >> shallowCopy [

	^ self
]

{ #category : 'converting' }
Character >> split: aSequence [

	^ aSequence splitOnSubCollection: self asString
]

{ #category : 'printing' }
Character >> storeOn: aStream [

	| text |
	text := self printString.
	aStream nextPutAll: ((text beginsWith: 'Character value:') ifTrue: [ '(' , text , ')' ] ifFalse: [ text ])
]

{ #category : 'converting' }
Character >> to: last [

	^ (self asInteger to: last asInteger) collect: [ :each | Character value: each ]
]

{ #category : 'testing' }
Character >> tokenish [

	^ self isAlphaNumeric or: [ '_:' includes: self ]
]

{ #category : 'private' }
Character >> unicodeCategory [

	<primitive: 'Character.category'>
	^ self primitiveFailed
]

{ #category : 'converting' }
Character >> uppercase [

	^ self asUppercase
]
