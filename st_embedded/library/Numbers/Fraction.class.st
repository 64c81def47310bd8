"
I am an exact ratio of two integers. Arithmetic answers me in lowest terms, or an Integer.
"
Class {
	#name : 'Fraction',
	#superclass : 'Number',
	#instVars : [
		'numerator',
		'denominator'
	],
	#category : 'Numbers',
	#package : 'Numbers'
}

{ #category : 'instance creation' }
Fraction class >> numerator: top denominator: bottom [

	^ self basicNew setNumerator: top denominator: bottom
]

{ #category : 'arithmetic' }
Fraction >> * aNumber [

	aNumber isFraction ifFalse: [ ^ aNumber adaptToFraction: self andSend: #* ].
	^ numerator * aNumber numerator / (denominator * aNumber denominator)
]

{ #category : 'arithmetic' }
Fraction >> + aNumber [

	^ self crossApply: #+ to: aNumber
]

{ #category : 'arithmetic' }
Fraction >> - aNumber [

	^ self crossApply: #- to: aNumber
]

{ #category : 'arithmetic' }
Fraction >> / aNumber [

	aNumber isFraction ifFalse: [ ^ aNumber adaptToFraction: self andSend: #/ ].
	^ numerator * aNumber denominator / (denominator * aNumber numerator)
]

{ #category : 'comparing' }
Fraction >> < aNumber [

	^ self crossCompare: #< with: aNumber
]

{ #category : 'comparing' }
Fraction >> <= aNumber [

	^ self crossCompare: #<= with: aNumber
]

{ #category : 'comparing' }
Fraction >> = anObject [

	^ anObject isNumber and: [ self crossCompare: #= with: anObject ]
]

{ #category : 'comparing' }
Fraction >> > aNumber [

	^ self crossCompare: #> with: aNumber
]

{ #category : 'comparing' }
Fraction >> >= aNumber [

	^ self crossCompare: #>= with: aNumber
]

{ #category : 'converting' }
Fraction >> adaptToInteger: anInteger andSend: selector [

	^ (Fraction basicNew setNumerator: anInteger denominator: 1) perform: selector with: self
]

{ #category : 'converting' }
Fraction >> asFloat [

	<primitive: 'Fraction.asFloat'>
	^ Float infinity * numerator sign
]

{ #category : 'converting' }
Fraction >> asFraction [

	^ self
]

{ #category : 'converting' }
Fraction >> asScaledDecimal [
	"With all my decimals, if they come to an end."
	^ self asScaledDecimal: ((0 to: denominator highBit)
		detect: [ :places | (10 raisedTo: places) isDivisibleBy: denominator ]
		ifNone: [ 8 ])
]

{ #category : 'private' }
Fraction >> crossApply: selector to: aNumber [

	aNumber isFraction ifFalse: [ ^ aNumber adaptToFraction: self andSend: selector ].
	^ (numerator * aNumber denominator perform: selector with: aNumber numerator * denominator) / (denominator * aNumber denominator)
]

{ #category : 'private' }
Fraction >> crossCompare: selector with: aNumber [

	aNumber isFraction ifFalse: [ ^ aNumber adaptToFraction: self andSend: selector ].
	^ numerator * aNumber denominator perform: selector with: aNumber numerator * denominator
]

{ #category : 'accessing' }
Fraction >> denominator [

	^ denominator
]

{ #category : 'comparing' }
Fraction >> hash [

	^ denominator = 1 ifTrue: [ numerator hash ] ifFalse: [ numerator * 31 + denominator bitAnd: 16rFFFFFFF ]
]

{ #category : 'testing' }
Fraction >> isFraction [

	^ true
]

{ #category : 'testing' }
Fraction >> isSelfEvaluating [

	^ true
]

{ #category : 'arithmetic' }
Fraction >> negated [

	^ numerator negated / denominator
]

{ #category : 'accessing' }
Fraction >> numerator [

	^ numerator
]

{ #category : 'printing' }
Fraction >> printOn: aStream base: base [

	aStream nextPut: $(.
	numerator printOn: aStream base: base.
	aStream nextPut: $/.
	denominator printOn: aStream base: base.
	aStream nextPut: $)
]

{ #category : 'arithmetic' }
Fraction >> reduced [

	^ numerator / denominator
]

{ #category : 'private' }
Fraction >> setNumerator: top denominator: bottom [

	bottom = 0 ifTrue: [ ^ ZeroDivide signalWithDividend: top ].
	numerator := bottom < 0 ifTrue: [ top negated ] ifFalse: [ top ].
	denominator := bottom abs
]

{ #category : 'arithmetic' }
Fraction >> sqrt [

	^ numerator sqrt / denominator sqrt
]

{ #category : 'arithmetic' }
Fraction >> truncated [

	^ numerator abs // denominator * numerator sign
]
