Extension { #name : 'String' }

{ #category : '*Collections-Text' }
String >> allRangesOfSubstring: part [

	^ Array streamContents: [ :out |
		| start |
		start := 1.
		[ (start := self findString: part startingAt: start) > 0 ] whileTrue: [
			out nextPut: (start to: start + part size - 1).
			start := start + part size ] ]
]

{ #category : '*Collections-Text' }
String >> asCamelCase [

	^ '' join: (self substrings collect: [ :each | each capitalized ])
]

{ #category : '*Collections-Text' }
String >> asHTMLString [

	^ ((self copyReplaceAll: '&' with: '&amp;') copyReplaceAll: '<' with: '&lt;') copyReplaceAll: '>' with: '&gt;'
]

{ #category : '*Collections-Text' }
String >> asPluralBasedOn: amount [

	^ (amount isCollection ifTrue: [ amount size ] ifFalse: [ amount ]) = 1 ifTrue: [ self ] ifFalse: [ self , 's' ]
]

{ #category : '*Collections-Text' }
String >> base64Decoded [

	<primitive: 'Base64.decode'>
	^ ZnCharacterEncodingError signal: 'This text is not Base64'
]

{ #category : '*Collections-Text' }
String >> beginsWith: prefix caseSensitive: exact [

	^ (self foldedUnless: exact) beginsWith: (prefix foldedUnless: exact)
]

{ #category : '*Collections-Text' }
String >> capitalized [

	^ self ifNotEmpty: [ (self first: 1) asUppercase , self allButFirst ]
]

{ #category : '*Collections-Text' }
String >> charactersExactlyMatching: other [

	| limit |
	limit := self size min: other size.
	^ ((1 to: limit) detect: [ :index | (self at: index) ~= (other at: index) ] ifNone: [ limit + 1 ]) - 1
]

{ #category : '*Collections-Text' }
String >> contractTo: length [

	| head |
	self size <= length ifTrue: [ ^ self ].
	length < 5 ifTrue: [ ^ self first: length ].
	head := length - 2 // 2.
	^ (self first: head) , '...' , (self last: length - 3 - head)
]

{ #category : '*Collections-Text' }
String >> copyUpToSubstring: part [

	^ (self splitOnSubCollection: part) first
]

{ #category : '*Collections-Text' }
String >> endsWith: suffix caseSensitive: exact [

	^ (self foldedUnless: exact) endsWith: (suffix foldedUnless: exact)
]

{ #category : '*Collections-Text' }
String >> expandMacros [

	^ self expandMacrosWithArguments: #(  )
]

{ #category : '*Collections-Text' }
String >> expandMacrosWith: a [

	^ self expandMacrosWithArguments: { a }
]

{ #category : '*Collections-Text' }
String >> expandMacrosWith: a with: b [

	^ self expandMacrosWithArguments: { a. b }
]

{ #category : '*Collections-Text' }
String >> expandMacrosWith: a with: b with: c [

	^ self expandMacrosWithArguments: { a. b. c }
]

{ #category : '*Collections-Text' }
String >> expandMacrosWith: a with: b with: c with: d [

	^ self expandMacrosWithArguments: { a. b. c. d }
]

{ #category : '*Collections-Text' }
String >> expandMacrosWithArguments: values [
	"Expands <n>, <t>, <1s>, <1p> and <1?yes:no>. A percent sign makes the next character plain."

	^ String streamContents: [ :out |
		| in next |
		in := self readStream.
		[ (next := in next) isNil ] whileFalse: [
			next == $<
				ifTrue: [ out nextPutAll: ((in upTo: $>) macroValueIn: values) ]
				ifFalse: [ out nextPut: (next == $% ifTrue: [ in next ] ifFalse: [ next ]) ] ] ]
]

{ #category : '*Collections-Text' }
String >> findString: part [

	^ self indexOfSubCollection: part startingAt: 1
]

{ #category : '*Collections-Text' }
String >> findString: part startingAt: start [

	^ self indexOfSubCollection: part startingAt: start
]

{ #category : '*Collections-Text' }
String >> findString: part startingAt: start caseSensitive: exact [

	^ (self foldedUnless: exact) findString: (part foldedUnless: exact) startingAt: start
]

{ #category : '*Collections-Text' }
String >> findTokens: delimiters [

	^ (self substrings: delimiters) asOrderedCollection
]

{ #category : '*Collections-Text' }
String >> format: values [
	"Replaces each {1} or {name} with that element of values. A backslash makes the next character plain."

	^ String streamContents: [ :out |
		| in next key |
		in := self readStream.
		[ (next := in next) isNil ] whileFalse: [
			next == ${
				ifTrue: [
					key := in upTo: $}.
					out nextPutAll: (values at: (key isAllDigits ifTrue: [ key asInteger ] ifFalse: [ key ])) asString ]
				ifFalse: [ out nextPut: (next == $\ ifTrue: [ in next ifNil: [ next ] ] ifFalse: [ next ]) ] ] ]
]

{ #category : '*Collections-Text' }
String >> holdsOnlyLiterals [
	"Whether I can stand between #( and ) without closing the array."

	<primitive: 'String.holdsOnlyLiterals'>
	^ self primitiveFailed
]

{ #category : '*Collections-Text' }
String >> howManyMatch: other [

	^ (1 to: (self size min: other size)) count: [ :index | (self at: index) = (other at: index) ]
]

{ #category : '*Collections-Text' }
String >> includesSubstring: part [

	^ part isEmpty or: [ (self indexOfSubCollection: part startingAt: 1) > 0 ]
]

{ #category : '*Collections-Text' }
String >> includesSubstring: part caseSensitive: exact [

	^ (self foldedUnless: exact) includesSubstring: (part foldedUnless: exact)
]

{ #category : '*Collections-Text' }
String >> join: parts [

	<primitive: 'String.join'>
	^ self join: (parts asArray collect: [ :each | each asString ])
]

{ #category : '*Collections-Text' }
String >> keywords [

	(self includes: $:) ifFalse: [ ^ { self asString } ].
	^ ((self copyReplaceAll: ':' with: ': ') substrings: ' ')
]

{ #category : '*Collections-Text' }
String >> lineCount [

	^ self lines size
]

{ #category : '*Collections-Text' }
String >> lineNumber: index [

	^ self lines at: index ifAbsent: [ nil ]
]

{ #category : '*Collections-Text' }
String >> lines [

	<primitive: 'String.lines'>
	^ self primitiveFailed
]

{ #category : '*Collections-Text' }
String >> linesDo: aBlock [

	self lines do: aBlock
]

{ #category : '*Collections-Text' }
String >> macroValueIn: values [

	| value choices |
	self first isDigit ifFalse: [
		^ { 't' -> String tab. 'l' -> String lf. 'n' -> OSPlatform current lineEnding } asDictionary
			at: self asLowercase
			ifAbsent: [ String cr ] ].
	value := values at: self asInteger.
	(self includes: $?) ifFalse: [ ^ (self last sameAs: $p) ifTrue: [ value printString ] ifFalse: [ value ] ].
	choices := self copyAfter: $?.
	^ value ifTrue: [ choices copyUpTo: $: ] ifFalse: [ choices copyAfter: $: ]
]

{ #category : '*Collections-Text' }
String >> match: text [
	"I am a pattern, in which * stands for any text and # for any character. Case is ignored."

	<primitive: 'String.match'>
	^ self primitiveFailed
]

{ #category : '*Collections-Text' }
String >> numArgs [

	<primitive: 'String.numArgs'>
	^ -1
]

{ #category : '*Collections-Text' }
String >> occurrencesOf: anObject [

	<primitive: 'String.count'>
	^ 0
]

{ #category : '*Collections-Text' }
String >> onlyLetters [

	^ self select: [ :each | each isLetter ]
]

{ #category : '*Collections-Text' }
String >> padLeftTo: length [

	^ self padLeftTo: length with: Character space
]

{ #category : '*Collections-Text' }
String >> padLeftTo: length with: aCharacter [

	^ (String new: (length - self size max: 0) withAll: aCharacter) , self
]

{ #category : '*Collections-Text' }
String >> padRightTo: length [

	^ self padRightTo: length with: Character space
]

{ #category : '*Collections-Text' }
String >> padRightTo: length with: aCharacter [

	^ self , (String new: (length - self size max: 0) withAll: aCharacter)
]

{ #category : '*Collections-Text' }
String >> parseLiterals [

	self holdsOnlyLiterals ifFalse: [ ^ self error: self printString , ' is not a sequence of literals' ].
	^ (Smalltalk compiler evaluate: '#(' , self , ')') copy
]

{ #category : '*Collections-Text' }
String >> repeat: count [

	^ '' join: (Array new: count withAll: self)
]

{ #category : '*Collections-Text' }
String >> romanNumber [

	| values |
	values := self asArray collect: [ :each | #( 1 5 10 50 100 500 1000 ) at: ('IVXLCDM' indexOf: each) ].
	^ (values withIndexCollect: [ :each :index | each < (values at: index + 1 ifAbsent: [ 0 ]) ifTrue: [ each negated ] ifFalse: [ each ] ]) sumNumbers
]

{ #category : '*Collections-Text' }
String >> substrings [

	^ self substrings: Character separators
]

{ #category : '*Collections-Text' }
String >> substrings: delimiters [

	<primitive: 'String.substrings'>
	^ self substrings: (delimiters isCharacter ifTrue: [ delimiters asString ] ifFalse: [ '' join: delimiters ])
]

{ #category : '*Collections-Text' }
String >> surroundedBy: aString [

	^ aString asString , self , aString
]

{ #category : '*Collections-Text' }
String >> surroundedBySingleQuotes [

	^ self surroundedBy: ''''
]

{ #category : '*Collections-Text' }
String >> translateToLowercase [

	self replace: [ :each | each asLowercase ]
]

{ #category : '*Collections-Text' }
String >> translateToUppercase [

	self replace: [ :each | each asUppercase ]
]

{ #category : '*Collections-Text' }
String >> trim [

	^ self trimBoth
]

{ #category : '*Collections-Text' }
String >> trimBoth [

	<primitive: 'String.trim'>
	^ self primitiveFailed
]

{ #category : '*Collections-Text' }
String >> trimBoth: aBlock [

	^ (self trimLeft: aBlock) trimRight: aBlock
]

{ #category : '*Collections-Text' }
String >> trimLeft [

	^ self trimLeft: [ :each | each isSeparator ]
]

{ #category : '*Collections-Text' }
String >> trimLeft: aBlock [

	^ self allButFirst: (self detectIndex: [ :each | (aBlock value: each) not ] ifNone: [ self size + 1 ]) - 1
]

{ #category : '*Collections-Text' }
String >> trimLeft: leftBlock right: rightBlock [

	^ (self trimLeft: leftBlock) trimRight: rightBlock
]

{ #category : '*Collections-Text' }
String >> trimRight [

	^ self trimRight: [ :each | each isSeparator ]
]

{ #category : '*Collections-Text' }
String >> trimRight: aBlock [

	^ self first: (self findLast: [ :each | (aBlock value: each) not ])
]

{ #category : '*Collections-Text' }
String >> trimmed [

	^ self trimBoth
]

{ #category : '*Collections-Text' }
String >> truncateTo: length [

	^ self takeFirst: length
]

{ #category : '*Collections-Text' }
String >> truncateWithElipsisTo: length [

	^ self size <= length ifTrue: [ self ] ifFalse: [ (self first: length - 3) , '...' ]
]

{ #category : '*Collections-Text' }
String >> uncapitalized [

	^ self ifNotEmpty: [ (self first: 1) asLowercase , self allButFirst ]
]

{ #category : '*Collections-Text' }
String >> urlDecoded [

	| in |
	in := (self copyReplaceAll: '+' with: ' ') readStream.
	^ (ByteArray streamContents: [ :out |
		[
		out nextPutAll: (in upTo: $%) utf8Encoded.
		in atEnd ] whileFalse: [ out nextPut: (Integer readFrom: (in next: 2) base: 16) ] ]) utf8Decoded
]

{ #category : '*Collections-Text' }
String >> urlEncoded [

	^ '' join: (self utf8Encoded asArray collect: [ :byte |
		(byte < 128 and: [ byte asCharacter isAlphaNumeric or: [ '-_.~' includes: byte asCharacter ] ])
			ifTrue: [ byte asCharacter ]
			ifFalse: [ '%' , (byte printPaddedWith: $0 to: 2 base: 16) ] ])
]

{ #category : '*Collections-Text' }
String >> withBlanksCondensed [

	^ ' ' join: self substrings
]

{ #category : '*Collections-Text' }
String >> withCRs [

	^ self copyReplaceAll: '\' with: String cr
]

{ #category : '*Collections-Text' }
String >> withInternalLineEndings [

	^ self withLineEndings: String cr
]

{ #category : '*Collections-Text' }
String >> withInternetLineEndings [

	^ self withLineEndings: String crlf
]

{ #category : '*Collections-Text' }
String >> withLineEndings: ending [

	<primitive: 'String.withLineEndings'>
	^ self primitiveFailed
]

{ #category : '*Collections-Text' }
String >> withSeparatorsCompacted [

	^ self copyWithRegex: '\s+' matchesReplacedWith: ' '
]

{ #category : '*Collections-Text' }
String >> withUnixLineEndings [

	^ self withLineEndings: String lf
]

{ #category : '*Collections-Text' }
String >> withoutPrefix: prefix [

	^ (self beginsWith: prefix) ifTrue: [ self allButFirst: prefix size ] ifFalse: [ self ]
]

{ #category : '*Collections-Text' }
String >> withoutQuoting [

	^ (self size > 1 and: [ self first = self last and: [ '''"' includes: self first ] ]) ifTrue: [ self allButFirst allButLast ] ifFalse: [ self ]
]

{ #category : '*Collections-Text' }
String >> withoutSuffix: suffix [

	^ (self endsWith: suffix) ifTrue: [ self allButLast: suffix size ] ifFalse: [ self ]
]
