Extension { #name : 'Number' }

{ #category : '*Numbers-Functions' }
Number >> ** power [

	^ self raisedTo: power
]

{ #category : '*Numbers-Functions' }
Number >> apply: functionName [

	^ self asFloat applyFloatFunction: functionName
]

{ #category : '*Numbers-Functions' }
Number >> arcCos [

	^ self apply: #acos
]

{ #category : '*Numbers-Functions' }
Number >> arcSin [

	^ self apply: #asin
]

{ #category : '*Numbers-Functions' }
Number >> arcTan [

	^ self apply: #atan
]

{ #category : '*Numbers-Functions' }
Number >> arcTan: x [

	<primitive: 'Float.arcTan'>
	^ self asFloat arcTan: x asFloat
]

{ #category : '*Numbers-Functions' }
Number >> cos [

	^ self apply: #cos
]

{ #category : '*Numbers-Functions' }
Number >> degreeCos [

	^ (90 - self) degreeSin
]

{ #category : '*Numbers-Functions' }
Number >> degreeSin [
	"Exact at every quarter of a turn."
	| angle |
	angle := self \\ 360.
	angle > 180 ifTrue: [ ^ (angle - 180) degreeSin negated ].
	^ (angle min: 180 - angle) degreesToRadians sin
]

{ #category : '*Numbers-Functions' }
Number >> degreesToRadians [

	^ self * (Float pi / 180)
]

{ #category : '*Numbers-Functions' }
Number >> exp [

	^ self apply: #exp
]

{ #category : '*Numbers-Functions' }
Number >> floorLog: base [

	^ (self log: base) floor
]

{ #category : '*Numbers-Functions' }
Number >> ln [

	^ self < 0 ifTrue: [ Float nan ] ifFalse: [ self apply: #log ]
]

{ #category : '*Numbers-Functions' }
Number >> log [

	^ self log: 10
]

{ #category : '*Numbers-Functions' }
Number >> log: base [

	^ self ln / base ln
]

{ #category : '*Numbers-Functions' }
Number >> nthRoot: degree [

	degree = 2 ifTrue: [ ^ self sqrt ].
	(self < 0 and: [ degree odd ]) ifTrue: [ ^ (self negated nthRoot: degree) negated ].
	^ self asFloat raisedTo: 1.0 / degree
]

{ #category : '*Numbers-Functions' }
Number >> percent [

	^ self / 100
]

{ #category : '*Numbers-Functions' }
Number >> radiansToDegrees [

	^ self / (Float pi / 180)
]

{ #category : '*Numbers-Functions' }
Number >> raisedTo: power [
	"Goes through exp and ln as Pharo does, whose last digits differ from those of the C library's pow."

	power isInteger ifTrue: [ ^ self raisedToInteger: power ].
	(power isFraction and: [ self isFraction ]) ifTrue: [ ^ (self nthRoot: power denominator) raisedToInteger: power numerator ].
	self < 0 ifTrue: [ ^ ArithmeticError signal: 'Negative numbers can''t be raised to float powers.' ].
	power = 0 ifTrue: [ ^ self class one ].
	power = 1 ifTrue: [ ^ self ].
	self = 0 ifTrue: [ ^ power < 0 ifTrue: [ ZeroDivide signalWithDividend: 1 ] ifFalse: [ self ] ].
	^ (power * self ln) exp
]

{ #category : '*Numbers-Functions' }
Number >> raisedToInteger: power [

	<primitive: 'Integer.power'>
	| half |
	power < 0 ifTrue: [ ^ (self raisedToInteger: power negated) reciprocal ].
	power = 0 ifTrue: [ ^ self class one ].
	half := (self raisedToInteger: power // 2) squared.
	^ power odd ifTrue: [ half * self ] ifFalse: [ half ]
]

{ #category : '*Numbers-Functions' }
Number >> sin [

	^ self apply: #sin
]

{ #category : '*Numbers-Functions' }
Number >> sqrt [

	self < 0 ifTrue: [ ^ DomainError signal: 'sqrt undefined for number less than zero.' ].
	^ self apply: #sqrt
]

{ #category : '*Numbers-Functions' }
Number >> tan [

	^ self apply: #tan
]
