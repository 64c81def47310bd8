"
I am an IEEE 754 number of double precision.
"
Class {
	#name : 'Float',
	#superclass : 'Number',
	#category : 'Numbers',
	#package : 'Numbers'
}

{ #category : 'constants' }
Float class >> e [

	^ 2.718281828459045
]

{ #category : 'constants' }
Float class >> emax [

	^ 1023
]

{ #category : 'constants' }
Float class >> emin [

	^ -1022
]

{ #category : 'constants' }
Float class >> epsilon [

	^ self machineEpsilon
]

{ #category : 'constants' }
Float class >> fmax [

	^ 1.7976931348623157e308
]

{ #category : 'constants' }
Float class >> fmin [

	^ 5.0e-324
]

{ #category : 'constants' }
Float class >> halfPi [

	^ self pi / 2
]

{ #category : 'constants' }
Float class >> infinity [

	^ self fmax * 2
]

{ #category : 'constants' }
Float class >> machineEpsilon [

	^ 2.220446049250313e-16
]

{ #category : 'constants' }
Float class >> nan [

	^ self infinity - self infinity
]

{ #category : 'constants' }
Float class >> negativeInfinity [

	^ self infinity negated
]

{ #category : 'constants' }
Float class >> one [

	^ 1.0
]

{ #category : 'constants' }
Float class >> pi [

	^ 3.141592653589793
]

{ #category : 'constants' }
Float class >> precision [

	^ 53
]

{ #category : 'instance creation' }
Float class >> readFrom: stringOrStream ifFail: aBlock [

	^ (super readFrom: stringOrStream ifFail: [ ^ aBlock value ]) asFloat
]

{ #category : 'constants' }
Float class >> twoPi [

	^ self pi * 2
]

{ #category : 'constants' }
Float class >> zero [

	^ 0.0
]

{ #category : 'arithmetic' }
Float >> * aNumber [

	<primitive: 'Number.multiply'>
	^ aNumber adaptToFloat: self andSend: #*
]

{ #category : 'arithmetic' }
Float >> + aNumber [

	<primitive: 'Number.add'>
	^ aNumber adaptToFloat: self andSend: #+
]

{ #category : 'arithmetic' }
Float >> - aNumber [

	<primitive: 'Number.subtract'>
	^ aNumber adaptToFloat: self andSend: #-
]

{ #category : 'arithmetic' }
Float >> / aNumber [

	<primitive: 'Float.divide'>
	aNumber = 0 ifTrue: [ ^ ZeroDivide signalWithDividend: self ].
	^ aNumber adaptToFloat: self andSend: #/
]

{ #category : 'comparing' }
Float >> < aNumber [

	<primitive: 'Number.less'>
	^ self compare: #< with: aNumber
]

{ #category : 'comparing' }
Float >> <= aNumber [

	<primitive: 'Number.lessOrEqual'>
	^ self compare: #<= with: aNumber
]

{ #category : 'comparing' }
Float >> = anObject [

	<primitive: 'Number.equal'>
	^ anObject isNumber and: [ self compare: #= with: anObject ]
]

{ #category : 'comparing' }
Float >> > aNumber [

	<primitive: 'Number.greater'>
	^ self compare: #> with: aNumber
]

{ #category : 'comparing' }
Float >> >= aNumber [

	<primitive: 'Number.greaterOrEqual'>
	^ self compare: #>= with: aNumber
]

{ #category : 'arithmetic' }
Float >> abs [

	^ self <= 0 ifTrue: [ 0.0 - self ] ifFalse: [ self ]
]

{ #category : 'converting' }
Float >> adaptToFraction: aFraction andSend: selector [

	(self isFinite and: [ #( #< #<= #> #>= #= ) includes: selector ]) ifTrue: [ ^ aFraction perform: selector with: self asExactFraction ].
	^ aFraction asFloat perform: selector with: self
]

{ #category : 'converting' }
Float >> adaptToInteger: anInteger andSend: selector [

	^ anInteger asFloat perform: selector with: self
]

{ #category : 'private' }
Float >> applyFloatFunction: name [

	<primitive: 'Float.function'>
	^ DomainError signal: name asString , ' is undefined for ' , self printString
]

{ #category : 'converting' }
Float >> asExactFraction [

	<primitive: 'Float.asFraction'>
	^ self error: 'Cannot represent ' , self printString , ' as a fraction'
]

{ #category : 'converting' }
Float >> asFloat [

	^ self
]

{ #category : 'converting' }
Float >> asFraction [

	^ self asExactFraction
]

{ #category : 'converting' }
Float >> asScaledDecimal [

	^ self asScaledDecimal: 14
]

{ #category : 'converting' }
Float >> asTrueFraction [

	^ self asExactFraction
]

{ #category : 'private' }
Float >> compare: selector with: other [
	"Against a fraction the comparison is exact: 0.1 is not 1/10."

	((other isKindOf: Fraction) and: [ self isFinite ]) ifTrue: [ ^ self asExactFraction perform: selector with: other ].
	^ other adaptToFloat: self andSend: selector
]

{ #category : 'comparing' }
Float >> hash [
	"Equal numbers hash alike, whatever their kind."

	^ self isFinite ifTrue: [ self asExactFraction hash ] ifFalse: [ 0 ]
]

{ #category : 'rounding' }
Float >> integerPart [

	^ self truncated asFloat
]

{ #category : 'testing' }
Float >> isFinite [

	^ self - self = 0.0
]

{ #category : 'testing' }
Float >> isFloat [

	^ true
]

{ #category : 'testing' }
Float >> isInfinite [

	^ self abs = Float infinity
]

{ #category : 'testing' }
Float >> isLiteral [

	^ self isFinite
]

{ #category : 'testing' }
Float >> isNaN [

	^ self ~= self
]

{ #category : 'testing' }
Float >> isSelfEvaluating [

	^ true
]

{ #category : 'arithmetic' }
Float >> negated [

	^ self * -1.0
]

{ #category : 'printing' }
Float >> printOn: aStream base: base [

	base = 10 ifFalse: [ ^ self error: 'The embedded runtime prints floats in base 10 only' ].
	aStream nextPutAll: self printString
]

{ #category : 'printing' }
Float >> printPaddedWith: aCharacter to: width [
	"A Float as the width gives the digits before and after the point: 3.2."
	| widths parts |
	widths := width printString substrings: '.'.
	parts := self printString substrings: '.'.
	^ (parts first padLeftTo: widths first asInteger with: aCharacter) , '.'
	  , (parts last padRightTo: (widths at: 2 ifAbsent: [ 0 ]) asInteger with: aCharacter)
]

{ #category : 'printing' }
Float >> printString [

	<primitive: 'Float.print'>
	^ self primitiveFailed
]

{ #category : 'rounding' }
Float >> round: places [

	^ (self asExactFraction round: places) asFloat
]

{ #category : 'rounding' }
Float >> rounded [

	^ self asExactFraction rounded
]

{ #category : 'rounding' }
Float >> truncated [

	<primitive: 'Float.truncated'>
	^ self error: 'Cannot truncate this number'
]
