"
I am a whole number of any size.
"
Class {
	#name : 'Integer',
	#superclass : 'Number',
	#category : 'Numbers',
	#package : 'Numbers'
}

{ #category : 'instance creation' }
Integer class >> primesUpTo: limit [
	"As in Pharo, without the limit itself."
	^ (2 to: limit - 1) select: [ :each | each isPrime ]
]

{ #category : 'instance creation' }
Integer class >> primesUpTo: limit do: aBlock [

	(self primesUpTo: limit) do: aBlock
]

{ #category : 'instance creation' }
Integer class >> readFrom: stringOrStream base: base [

	^ self read: stringOrStream with: [ :text | self scan: text base: base ] ifFail: [ self error: 'Reading a number failed: a digit expected' ]
]

{ #category : 'instance creation' }
Integer class >> readFrom: stringOrStream ifFail: aBlock [

	^ self read: stringOrStream with: [ :text | self scan: text base: 10 ] ifFail: aBlock
]

{ #category : 'instance creation' }
Integer class >> readFrom: stringOrStream radix: base [

	^ self readFrom: stringOrStream base: base
]

{ #category : 'private' }
Integer class >> scan: aString base: base [

	<primitive: 'Integer.scan'>
	^ nil
]

{ #category : 'bit manipulation' }
Integer >> & anInteger [

	^ self bitAnd: anInteger
]

{ #category : 'arithmetic' }
Integer >> * aNumber [

	<primitive: 'Number.multiply'>
	^ aNumber adaptToInteger: self andSend: #*
]

{ #category : 'arithmetic' }
Integer >> + aNumber [

	<primitive: 'Number.add'>
	^ aNumber adaptToInteger: self andSend: #+
]

{ #category : 'arithmetic' }
Integer >> - aNumber [

	<primitive: 'Number.subtract'>
	^ aNumber adaptToInteger: self andSend: #-
]

{ #category : 'arithmetic' }
Integer >> / aNumber [

	<primitive: 'Integer.divide'>
	aNumber = 0 ifTrue: [ ^ ZeroDivide signalWithDividend: self ].
	^ aNumber adaptToInteger: self andSend: #/
]

{ #category : 'arithmetic' }
Integer >> // aNumber [

	<primitive: 'Integer.floorDivide'>
	^ super // aNumber
]

{ #category : 'comparing' }
Integer >> < aNumber [

	<primitive: 'Number.less'>
	^ aNumber adaptToInteger: self andSend: #<
]

{ #category : 'bit manipulation' }
Integer >> << count [

	^ self bitShift: count
]

{ #category : 'comparing' }
Integer >> <= aNumber [

	<primitive: 'Number.lessOrEqual'>
	^ aNumber adaptToInteger: self andSend: #<=
]

{ #category : 'comparing' }
Integer >> = anObject [

	<primitive: 'Number.equal'>
	^ anObject isNumber and: [ anObject adaptToInteger: self andSend: #= ]
]

{ #category : 'comparing' }
Integer >> > aNumber [

	<primitive: 'Number.greater'>
	^ aNumber adaptToInteger: self andSend: #>
]

{ #category : 'comparing' }
Integer >> >= aNumber [

	<primitive: 'Number.greaterOrEqual'>
	^ aNumber adaptToInteger: self andSend: #>=
]

{ #category : 'bit manipulation' }
Integer >> >> count [

	^ self bitShift: 0 - count
]

{ #category : 'arithmetic' }
Integer >> \\ aNumber [

	<primitive: 'Integer.modulo'>
	^ super \\ aNumber
]

{ #category : 'converting' }
Integer >> adaptToFraction: aFraction andSend: selector [

	^ aFraction perform: selector with: (Fraction basicNew setNumerator: self denominator: 1)
]

{ #category : 'bit manipulation' }
Integer >> allMask: mask [

	^ (self bitAnd: mask) = mask
]

{ #category : 'bit manipulation' }
Integer >> anyMask: mask [

	^ (self bitAnd: mask) ~= 0
]

{ #category : 'converting' }
Integer >> asByteArray [

	^ self asByteArrayOfSize: (self abs highBit + 7 // 8 max: 1)
]

{ #category : 'converting' }
Integer >> asByteArrayOfSize: size [

	self abs highBit > (size * 8) ifTrue: [ ^ self error: self printString , ' does not fit in ' , size printString , ' bytes' ].
	^ (size - 1 to: 0 by: -1) collect: [ :index | self abs >> (index * 8) bitAnd: 255 ] as: ByteArray
]

{ #category : 'converting' }
Integer >> asCharacter [

	^ Character value: self
]

{ #category : 'converting' }
Integer >> asCharacterDigit [

	^ Character digitValue: self
]

{ #category : 'converting' }
Integer >> asFloat [

	<primitive: 'Integer.asFloat'>
	^ Float infinity * self sign
]

{ #category : 'converting' }
Integer >> asFraction [

	^ self
]

{ #category : 'converting' }
Integer >> asScaledDecimal [

	^ self asScaledDecimal: 0
]

{ #category : 'accessing' }
Integer >> atRandom [

	^ self atRandom: Random shared
]

{ #category : 'accessing' }
Integer >> atRandom: aRandom [

	^ aRandom nextInteger: self
]

{ #category : 'bit manipulation' }
Integer >> bitAnd: anInteger [

	<primitive: 'Integer.and'>
	^ self primitiveFailed
]

{ #category : 'bit manipulation' }
Integer >> bitAt: index [

	^ self >> (index - 1) bitAnd: 1
]

{ #category : 'bit manipulation' }
Integer >> bitAt: index put: bit [

	^ (self bitClear: 1 << (index - 1)) bitOr: bit << (index - 1)
]

{ #category : 'bit manipulation' }
Integer >> bitClear: mask [

	^ self bitAnd: mask bitInvert
]

{ #category : 'bit manipulation' }
Integer >> bitInvert [

	^ -1 - self
]

{ #category : 'bit manipulation' }
Integer >> bitOr: anInteger [

	<primitive: 'Integer.or'>
	^ self primitiveFailed
]

{ #category : 'bit manipulation' }
Integer >> bitShift: count [

	<primitive: 'Integer.shift'>
	^ self primitiveFailed
]

{ #category : 'bit manipulation' }
Integer >> bitXor: anInteger [

	<primitive: 'Integer.xor'>
	^ self primitiveFailed
]

{ #category : 'rounding' }
Integer >> ceiling [

	^ self
]

{ #category : 'accessing' }
Integer >> denominator [

	^ 1
]

{ #category : 'arithmetic' }
Integer >> digitSum [

	^ self abs printString inject: 0 into: [ :sum :each | sum + each digitValue ]
]

{ #category : 'arithmetic' }
Integer >> factorial [

	self < 0 ifTrue: [ ^ self error: 'Not valid for negative integers' ].
	^ (2 to: self) inject: 1 into: [ :product :each | product * each ]
]

{ #category : 'rounding' }
Integer >> floor [

	^ self
]

{ #category : 'arithmetic' }
Integer >> gcd: anInteger [

	<primitive: 'Integer.gcd'>
	^ self primitiveFailed
]

{ #category : 'comparing' }
Integer >> hash [

	^ self hashMultiply
]

{ #category : 'bit manipulation' }
Integer >> hashMultiply [

	<primitive: 'Integer.hashMultiply'>
	^ self primitiveFailed
]

{ #category : 'bit manipulation' }
Integer >> highBit [

	^ self = 0 ifTrue: [ 0 ] ifFalse: [ (self printStringBase: 2) size ]
]

{ #category : 'testing' }
Integer >> isFraction [

	^ true
]

{ #category : 'testing' }
Integer >> isInteger [

	^ true
]

{ #category : 'testing' }
Integer >> isLiteral [

	^ true
]

{ #category : 'testing' }
Integer >> isPowerOfTwo [

	^ self > 0 and: [ self noMask: self - 1 ]
]

{ #category : 'testing' }
Integer >> isPrime [

	^ self > 1 and: [ (2 to: self sqrtFloor) noneSatisfy: [ :each | self \\ each = 0 ] ]
]

{ #category : 'arithmetic' }
Integer >> lcm: anInteger [

	^ self * anInteger // (self gcd: anInteger)
]

{ #category : 'bit manipulation' }
Integer >> lowBit [

	^ (self bitAnd: self negated) highBit
]

{ #category : 'bit manipulation' }
Integer >> noMask: mask [

	^ (self bitAnd: mask) = 0
]

{ #category : 'arithmetic' }
Integer >> nthRoot: degree [

	| root |
	root := super nthRoot: degree.
	^ (root rounded raisedTo: degree) = self ifTrue: [ root rounded ] ifFalse: [ root ]
]

{ #category : 'accessing' }
Integer >> numerator [

	^ self
]

{ #category : 'arithmetic' }
Integer >> raisedTo: power modulo: modulus [

	<primitive: 'Integer.powerModulo'>
	^ self primitiveFailed
]

{ #category : 'rounding' }
Integer >> round: places [

	^ self
]

{ #category : 'rounding' }
Integer >> rounded [

	^ self
]

{ #category : 'arithmetic' }
Integer >> sqrt [

	| root |
	self < 0 ifTrue: [ ^ super sqrt ].
	root := self sqrtFloor.
	root squared = self ifTrue: [ ^ root ].
	^ self asFloat isInfinite ifTrue: [ root asFloat ] ifFalse: [ super sqrt ]
]

{ #category : 'arithmetic' }
Integer >> sqrtFloor [

	<primitive: 'Integer.squareRoot'>
	^ self primitiveFailed
]

{ #category : 'enumerating' }
Integer >> timesRepeat: aBlock [

	1 to: self do: [ :each | aBlock value ]
]

{ #category : 'rounding' }
Integer >> truncated [

	^ self
]

{ #category : 'bit manipulation' }
Integer >> | anInteger [

	^ self bitOr: anInteger
]
