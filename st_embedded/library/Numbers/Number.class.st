"
I am the root of the numbers. When an operation meets another kind of number, it asks that one to adapt: adaptToInteger:andSend: and its like.
"
Class {
	#name : 'Number',
	#superclass : 'Magnitude',
	#category : 'Numbers',
	#package : 'Numbers'
}

{ #category : 'instance creation' }
Number class >> one [

	^ 1
]

{ #category : 'private' }
Number class >> read: stringOrStream with: scanBlock ifFail: failBlock [
	"scanBlock answers the characters used, a numerator, a denominator and a scale or nil; or nil when there is no number."
	| stream ahead found number |
	stream := stringOrStream readStream.
	ahead := 100.
	[
	| text |
	text := String withAll: (stream next: ahead).
	stream skip: text size negated.
	found := (scanBlock value: text) ifNil: [ ^ failBlock value ].
	found first > (ahead // 2) ] whileTrue: [ ahead := ahead * 4 ].
	stream skip: found first.
	number := found third = 1 ifTrue: [ found second ] ifFalse: [ found second / found third ].
	^ found fourth ifNil: [ number ] ifNotNil: [ :scale | number asScaledDecimal: scale ]
]

{ #category : 'instance creation' }
Number class >> readFrom: stringOrStream [

	^ self readFrom: stringOrStream ifFail: [ self error: 'Reading a number failed: a digit between 0 and 9 expected' ]
]

{ #category : 'instance creation' }
Number class >> readFrom: stringOrStream base: base [

	^ base = 10 ifTrue: [ self readFrom: stringOrStream ] ifFalse: [ Integer readFrom: stringOrStream base: base ]
]

{ #category : 'instance creation' }
Number class >> readFrom: stringOrStream ifFail: aBlock [

	^ self read: stringOrStream with: [ :text | self scan: text ] ifFail: aBlock
]

{ #category : 'private' }
Number class >> scan: aString [

	<primitive: 'Number.scan'>
	^ nil
]

{ #category : 'instance creation' }
Number class >> zero [

	^ 0
]

{ #category : 'arithmetic' }
Number >> % aNumber [

	^ self \\ aNumber
]

{ #category : 'arithmetic' }
Number >> * aNumber [

	^ self subclassResponsibility
]

{ #category : 'arithmetic' }
Number >> + aNumber [

	^ self subclassResponsibility
]

{ #category : 'arithmetic' }
Number >> - aNumber [

	^ self subclassResponsibility
]

{ #category : 'arithmetic' }
Number >> / aNumber [

	^ self subclassResponsibility
]

{ #category : 'arithmetic' }
Number >> // aNumber [

	^ (self / aNumber) floor
]

{ #category : 'converting' }
Number >> @ y [

	^ Point x: self y: y
]

{ #category : 'arithmetic' }
Number >> \\ aNumber [

	^ self - (self // aNumber * aNumber)
]

{ #category : 'arithmetic' }
Number >> abs [

	^ self < 0 ifTrue: [ self negated ] ifFalse: [ self ]
]

{ #category : 'converting' }
Number >> adaptToCollection: aCollection andSend: selector [

	^ aCollection collect: [ :each | each perform: selector with: self ]
]

{ #category : 'converting' }
Number >> adaptToFloat: aFloat andSend: selector [

	^ aFloat perform: selector with: self asFloat
]

{ #category : 'converting' }
Number >> adaptToPoint: aPoint andSend: selector [

	^ aPoint perform: selector with: self asPoint
]

{ #category : 'private' }
Number >> asExactFraction [

	^ self asFraction
]

{ #category : 'converting' }
Number >> asFloat [

	^ self subclassResponsibility
]

{ #category : 'converting' }
Number >> asInteger [

	^ self truncated
]

{ #category : 'converting' }
Number >> asNumber [

	^ self
]

{ #category : 'converting' }
Number >> asPoint [

	^ self @ self
]

{ #category : 'converting' }
Number >> asScaledDecimal [

	^ self asScaledDecimal: 8
]

{ #category : 'converting' }
Number >> asScaledDecimal: scale [

	^ ScaledDecimal newFromNumber: self scale: scale
]

{ #category : 'rounding' }
Number >> ceiling [

	^ self negated floor negated
]

{ #category : 'rounding' }
Number >> clampBetween: low and: high [

	^ self min: high max: low
]

{ #category : 'testing' }
Number >> closeTo: other [

	^ self closeTo: other precision: 0.0001
]

{ #category : 'testing' }
Number >> closeTo: other precision: precision [

	other isNumber ifFalse: [ ^ self = other ].
	self = other ifTrue: [ ^ true ].
	^ (self - other) abs <= precision
]

{ #category : 'testing' }
Number >> even [

	^ self \\ 2 = 0
]

{ #category : 'rounding' }
Number >> floor [

	| whole |
	whole := self truncated.
	^ whole > self ifTrue: [ whole - 1 ] ifFalse: [ whole ]
]

{ #category : 'rounding' }
Number >> fractionPart [

	^ self - self integerPart
]

{ #category : 'rounding' }
Number >> integerPart [

	^ self truncated
]

{ #category : 'testing' }
Number >> isDivisibleBy: aNumber [

	^ aNumber ~= 0 and: [ self \\ aNumber = 0 ]
]

{ #category : 'testing' }
Number >> isInfinite [

	^ false
]

{ #category : 'testing' }
Number >> isNaN [

	^ false
]

{ #category : 'testing' }
Number >> isNumber [

	^ true
]

{ #category : 'testing' }
Number >> isZero [

	^ self = 0
]

{ #category : 'arithmetic' }
Number >> negated [

	^ 0 - self
]

{ #category : 'testing' }
Number >> negative [

	^ self < 0
]

{ #category : 'testing' }
Number >> odd [

	^ self even not
]

{ #category : 'testing' }
Number >> positive [

	^ self >= 0
]

{ #category : 'printing' }
Number >> printOn: aStream [

	self printOn: aStream base: 10
]

{ #category : 'printing' }
Number >> printOn: aStream base: base [

	^ self subclassResponsibility
]

{ #category : 'printing' }
Number >> printOn: aStream showingDecimalPlaces: places [

	aStream nextPutAll: (self printShowingDecimalPlaces: places)
]

{ #category : 'printing' }
Number >> printShowingDecimalPlaces: places [

	| scaled digits |
	places <= 0 ifTrue: [ ^ self rounded printString ].
	scaled := (self asExactFraction * (10 raisedTo: places)) rounded.
	digits := scaled abs printStringPadded: places + 1.
	^ (scaled < 0 ifTrue: [ '-' ] ifFalse: [ '' ]) , (digits allButLast: places) , '.' , (digits last: places)
]

{ #category : 'printing' }
Number >> printStringBase: base [

	^ String streamContents: [ :out | self printOn: out base: base ]
]

{ #category : 'arithmetic' }
Number >> quo: aNumber [

	^ (self / aNumber) truncated
]

{ #category : 'arithmetic' }
Number >> reciprocal [

	^ 1 / self
]

{ #category : 'arithmetic' }
Number >> rem: aNumber [

	^ self - ((self quo: aNumber) * aNumber)
]

{ #category : 'rounding' }
Number >> round: places [

	^ self roundTo: (10 raisedTo: places negated)
]

{ #category : 'rounding' }
Number >> roundDownTo: quantum [

	^ (self / quantum) floor * quantum
]

{ #category : 'rounding' }
Number >> roundTo: quantum [

	^ (self / quantum) rounded * quantum
]

{ #category : 'rounding' }
Number >> roundUpTo: quantum [

	^ (self / quantum) ceiling * quantum
]

{ #category : 'rounding' }
Number >> rounded [

	^ (self + (self sign / 2)) truncated
]

{ #category : 'arithmetic' }
Number >> sign [

	^ self > 0 ifTrue: [ 1 ] ifFalse: [ self < 0 ifTrue: [ -1 ] ifFalse: [ 0 ] ]
]

{ #category : 'arithmetic' }
Number >> sign: aNumber [

	^ aNumber < 0 ifTrue: [ self abs negated ] ifFalse: [ self abs ]
]

{ #category : 'arithmetic' }
Number >> squared [

	^ self * self
]

{ #category : 'testing' }
Number >> strictlyPositive [

	^ self > 0
]

{ #category : 'intervals' }
Number >> to: stop [

	^ Interval from: self to: stop by: 1
]

{ #category : 'intervals' }
Number >> to: stop by: step [

	^ Interval from: self to: stop by: step
]

{ #category : 'intervals' }
Number >> to: stop by: step do: aBlock [

	| each |
	step = 0 ifTrue: [ ^ self error: 'step must be non-zero' ].
	each := self.
	[ step > 0 ifTrue: [ each <= stop ] ifFalse: [ each >= stop ] ] whileTrue: [
		aBlock value: each.
		each := each + step ]
]

{ #category : 'intervals' }
Number >> to: stop do: aBlock [

	self to: stop by: 1 do: aBlock
]

{ #category : 'rounding' }
Number >> truncateTo: quantum [

	^ (self quo: quantum) * quantum
]

{ #category : 'rounding' }
Number >> truncated [

	^ self subclassResponsibility
]
