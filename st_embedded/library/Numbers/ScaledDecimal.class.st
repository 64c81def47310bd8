"
I am an exact number that prints with a fixed count of decimals, such as 19.90s2.
"
Class {
	#name : 'ScaledDecimal',
	#superclass : 'Fraction',
	#instVars : [
		'scale'
	],
	#category : 'Numbers',
	#package : 'Numbers'
}

{ #category : 'instance creation' }
ScaledDecimal class >> newFromNumber: aNumber scale: places [

	| exact |
	exact := aNumber asExactFraction.
	^ (self basicNew setNumerator: exact numerator denominator: exact denominator) setScale: places
]

{ #category : 'arithmetic' }
ScaledDecimal >> * aNumber [

	| product |
	product := self scaled: self asFraction * aNumber with: aNumber.
	^ aNumber class == ScaledDecimal ifTrue: [ product asScaledDecimal: scale + aNumber scale ] ifFalse: [ product ]
]

{ #category : 'arithmetic' }
ScaledDecimal >> + aNumber [

	^ self scaled: self asFraction + aNumber with: aNumber
]

{ #category : 'arithmetic' }
ScaledDecimal >> - aNumber [

	^ self scaled: self asFraction - aNumber with: aNumber
]

{ #category : 'arithmetic' }
ScaledDecimal >> / aNumber [

	^ self scaled: self asFraction / aNumber with: aNumber
]

{ #category : 'converting' }
ScaledDecimal >> adaptToFraction: aFraction andSend: selector [

	^ self scaled: (aFraction perform: selector with: self asFraction) with: aFraction
]

{ #category : 'converting' }
ScaledDecimal >> adaptToInteger: anInteger andSend: selector [

	^ self adaptToFraction: anInteger andSend: selector
]

{ #category : 'converting' }
ScaledDecimal >> asFraction [

	^ numerator / denominator
]

{ #category : 'converting' }
ScaledDecimal >> asScaledDecimal [

	^ self
]

{ #category : 'private' }
ScaledDecimal >> crossCompare: selector with: aNumber [

	^ self asFraction perform: selector with: aNumber
]

{ #category : 'testing' }
ScaledDecimal >> isFraction [

	^ false
]

{ #category : 'testing' }
ScaledDecimal >> isLiteral [

	^ (10 raisedTo: scale) \\ denominator = 0
]

{ #category : 'testing' }
ScaledDecimal >> isSelfEvaluating [

	^ self isLiteral
]

{ #category : 'arithmetic' }
ScaledDecimal >> negated [

	^ self * -1
]

{ #category : 'printing' }
ScaledDecimal >> printOn: aStream base: base [

	aStream nextPutAll: (self printShowingDecimalPlaces: scale); nextPut: $s; print: scale
]

{ #category : 'arithmetic' }
ScaledDecimal >> raisedToInteger: power [

	^ (self asFraction raisedToInteger: power) asScaledDecimal: scale
]

{ #category : 'arithmetic' }
ScaledDecimal >> round: places [

	^ (self asFraction round: places) asScaledDecimal: (scale max: places)
]

{ #category : 'accessing' }
ScaledDecimal >> scale [

	^ scale
]

{ #category : 'private' }
ScaledDecimal >> scaled: result with: operand [

	(result isFraction or: [ result class == ScaledDecimal ]) ifFalse: [ ^ result ].
	^ result asScaledDecimal: (operand class == ScaledDecimal ifTrue: [ scale max: operand scale ] ifFalse: [ scale ])
]

{ #category : 'private' }
ScaledDecimal >> setScale: places [

	scale := places
]

{ #category : 'arithmetic' }
ScaledDecimal >> sqrt [

	^ self asFloat sqrt
]

{ #category : 'arithmetic' }
ScaledDecimal >> squared [

	^ self raisedToInteger: 2
]

{ #category : 'printing' }
ScaledDecimal >> storeOn: aStream [

	self isLiteral ifTrue: [ ^ self printOn: aStream ].
	aStream nextPut: $(; print: numerator; nextPut: $/; print: denominator; nextPut: $s; print: scale; nextPut: $)
]
