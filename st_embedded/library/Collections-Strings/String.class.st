"
I am a sequence of Characters. An instance is a ByteString while all its code points are below 256, and a WideString otherwise.
"
Class {
	#name : 'String',
	#superclass : 'ArrayedCollection',
	#category : 'Collections-Strings',
	#package : 'Collections-Strings'
}

{ #category : 'constants' }
String class >> cr [

	^ self value: 13
]

{ #category : 'constants' }
String class >> crlf [

	^ self cr , self lf
]

{ #category : 'instance creation' }
String class >> fromString: aString [

	^ self withAll: aString
]

{ #category : 'constants' }
String class >> lf [

	^ self value: 10
]

{ #category : 'instance creation' }
String class >> new: size [

	<primitive: 'String.new'>
	^ self primitiveFailed
]

{ #category : 'constants' }
String class >> space [

	^ self value: 32
]

{ #category : 'instance creation' }
String class >> streamContents: aBlock [

	| stream |
	stream := WriteStream on: ''.
	aBlock value: stream.
	^ stream contents
]

{ #category : 'constants' }
String class >> tab [

	^ self value: 9
]

{ #category : 'instance creation' }
String class >> value: code [

	^ (Character value: code) asString
]

{ #category : 'comparing' }
String >> < other [

	^ (self threeWayCompareTo: other) < 0
]

{ #category : 'comparing' }
String >> <= other [

	^ (self threeWayCompareTo: other) <= 0
]

{ #category : 'comparing' }
String >> = other [

	<primitive: 'String.equal'>
	^ false
]

{ #category : 'comparing' }
String >> > other [

	^ (self threeWayCompareTo: other) > 0
]

{ #category : 'comparing' }
String >> >= other [

	^ (self threeWayCompareTo: other) >= 0
]

{ #category : 'converting' }
String >> asByteArray [

	^ self collect: [ :each | each asInteger ] as: ByteArray
]

{ #category : 'converting' }
String >> asInteger [

	^ self asSignedInteger
]

{ #category : 'converting' }
String >> asLowercase [

	<primitive: 'String.lowercase'>
	^ self primitiveFailed
]

{ #category : 'converting' }
String >> asNumber [

	^ Number readFrom: self
]

{ #category : 'converting' }
String >> asSignedInteger [
	"The first run of digits, with its minus sign, or nil."

	<primitive: 'String.firstInteger'>
	^ nil
]

{ #category : 'converting' }
String >> asString [

	^ self
]

{ #category : 'converting' }
String >> asSymbol [

	<primitive: 'String.asSymbol'>
	^ self primitiveFailed
]

{ #category : 'converting' }
String >> asUnsignedInteger [

	^ self asSignedInteger ifNotNil: [ :found | found abs ]
]

{ #category : 'converting' }
String >> asUppercase [

	<primitive: 'String.uppercase'>
	^ self primitiveFailed
]

{ #category : 'comparing' }
String >> caseInsensitiveLessOrEqual: other [

	^ (self compare: other) <= 2
]

{ #category : 'comparing' }
String >> caseSensitiveLessOrEqual: other [

	^ self <= other
]

{ #category : 'comparing' }
String >> compare: other [

	^ self compare: other caseSensitive: false
]

{ #category : 'comparing' }
String >> compare: other caseSensitive: exact [
	"1, 2 or 3 when I come before other, with it or after it."

	^ 2 + ((self foldedUnless: exact) threeWayCompareTo: (other foldedUnless: exact))
]

{ #category : 'copying' }
String >> copyEmpty [

	^ String new: 0
]

{ #category : 'private' }
String >> copyLike: elements [

	^ String withAll: elements
]

{ #category : 'copying' }
String >> copyUpTo: aCharacter [

	<primitive: 'String.upTo'>
	^ super copyUpTo: aCharacter
]

{ #category : 'printing' }
String >> displayString [

	^ self asString
]

{ #category : 'printing' }
String >> displayStringOn: aStream [

	aStream nextPutAll: self
]

{ #category : 'testing' }
String >> endsWithDigit [

	^ self notEmpty and: [ self last isDigit ]
]

{ #category : 'private' }
String >> foldedUnless: exact [

	^ exact ifTrue: [ self ] ifFalse: [ self asLowercase ]
]

{ #category : 'comparing' }
String >> hash [

	<primitive: 'String.hash'>
	^ self primitiveFailed
]

{ #category : 'testing' }
String >> isAllAlphaNumerics [

	^ self allSatisfy: [ :each | each isAlphaNumeric ]
]

{ #category : 'testing' }
String >> isAllDigits [

	^ self notEmpty and: [ self allSatisfy: [ :each | each isDigit ] ]
]

{ #category : 'testing' }
String >> isAllSeparators [

	^ self trimBoth isEmpty
]

{ #category : 'testing' }
String >> isAsciiString [

	^ self utf8Encoded size = self size
]

{ #category : 'testing' }
String >> isByteString [

	^ self isWideString not
]

{ #category : 'testing' }
String >> isLiteral [

	^ true
]

{ #category : 'testing' }
String >> isString [

	^ true
]

{ #category : 'testing' }
String >> isWideString [

	^ self class == WideString or: [ self class == WideSymbol ]
]

{ #category : 'printing' }
String >> printOn: aStream [

	aStream nextPutAll: self surroundedByQuotes
]

{ #category : 'printing' }
String >> putOn: aStream [

	aStream nextPutAll: self
]

{ #category : 'comparing' }
String >> sameAs: other [

	^ (self compare: other) = 2
]

{ #category : 'accessing' }
String >> species [

	^ ByteString
]

{ #category : 'testing' }
String >> startsWithDigit [

	^ self notEmpty and: [ self first isDigit ]
]

{ #category : 'accessing' }
String >> string [

	^ self
]

{ #category : 'private' }
String >> surroundedByQuotes [

	^ '''' , (self copyReplaceAll: '''' with: '''''') , ''''
]

{ #category : 'comparing' }
String >> threeWayCompareTo: other [

	<primitive: 'String.compare'>
	^ self error: 'A string can only be compared with a string'
]

{ #category : 'converting' }
String >> utf8Encoded [

	<primitive: 'Utf8.encode'>
	^ ZnInvalidUTF8 signal: 'A surrogate code point has no utf-8 encoding'
]
