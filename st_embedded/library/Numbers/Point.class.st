"
I am a pair of coordinates, written x @ y. Arithmetic works on both at once.
"
Class {
	#name : 'Point',
	#superclass : 'Object',
	#instVars : [
		'x',
		'y'
	],
	#category : 'Numbers',
	#package : 'Numbers'
}

{ #category : 'instance creation' }
Point class >> x: anX y: aY [

	^ self basicNew setX: anX setY: aY
]

{ #category : 'arithmetic' }
Point >> * operand [

	^ self apply: #* with: operand
]

{ #category : 'arithmetic' }
Point >> + operand [

	^ self apply: #+ with: operand
]

{ #category : 'arithmetic' }
Point >> - operand [

	^ self apply: #- with: operand
]

{ #category : 'arithmetic' }
Point >> / operand [

	^ self apply: #/ with: operand
]

{ #category : 'arithmetic' }
Point >> // operand [

	^ self apply: #// with: operand
]

{ #category : 'comparing' }
Point >> < aPoint [

	^ x < aPoint x and: [ y < aPoint y ]
]

{ #category : 'comparing' }
Point >> <= aPoint [

	^ x <= aPoint x and: [ y <= aPoint y ]
]

{ #category : 'comparing' }
Point >> = other [

	^ self species == other species and: [ x = other x and: [ y = other y ] ]
]

{ #category : 'comparing' }
Point >> > aPoint [

	^ aPoint < self
]

{ #category : 'comparing' }
Point >> >= aPoint [

	^ aPoint <= self
]

{ #category : 'arithmetic' }
Point >> \\ operand [

	^ self apply: #\\ with: operand
]

{ #category : 'arithmetic' }
Point >> abs [

	^ x abs @ y abs
]

{ #category : 'converting' }
Point >> adaptToCollection: aCollection andSend: selector [

	^ aCollection collect: [ :each | each perform: selector with: self ]
]

{ #category : 'converting' }
Point >> adaptToNumber: aNumber andSend: selector [

	^ aNumber asPoint perform: selector with: self
]

{ #category : 'private' }
Point >> apply: selector with: operand [

	operand isPoint ifFalse: [ ^ operand adaptToPoint: self andSend: selector ].
	^ (x perform: selector with: operand x) @ (y perform: selector with: operand y)
]

{ #category : 'converting' }
Point >> asFloatPoint [

	^ x asFloat @ y asFloat
]

{ #category : 'converting' }
Point >> asIntegerPoint [

	^ self truncated
]

{ #category : 'converting' }
Point >> asPoint [

	^ self
]

{ #category : 'arithmetic' }
Point >> ceiling [

	^ x ceiling @ y ceiling
]

{ #category : 'comparing' }
Point >> closeTo: aPoint [

	^ (x closeTo: aPoint x) and: [ y closeTo: aPoint y ]
]

{ #category : 'geometry' }
Point >> corner: aPoint [

	^ Rectangle origin: self corner: aPoint
]

{ #category : 'geometry' }
Point >> crossProduct: aPoint [

	^ x * aPoint y - (y * aPoint x)
]

{ #category : 'geometry' }
Point >> degrees [

	^ self theta radiansToDegrees
]

{ #category : 'geometry' }
Point >> distanceTo: aPoint [

	^ (aPoint - self) r
]

{ #category : 'geometry' }
Point >> dotProduct: aPoint [

	^ x * aPoint x + (y * aPoint y)
]

{ #category : 'geometry' }
Point >> eightNeighbors [

	^ { 1 @ 0. 1 @ 1. 0 @ 1. -1 @ 1. -1 @ 0. -1 @ -1. 0 @ -1. 1 @ -1 } collect: [ :each | self + each ]
]

{ #category : 'geometry' }
Point >> extent: aPoint [

	^ Rectangle origin: self extent: aPoint
]

{ #category : 'arithmetic' }
Point >> floor [

	^ x floor @ y floor
]

{ #category : 'geometry' }
Point >> fourNeighbors [

	^ { 1 @ 0. 0 @ 1. -1 @ 0. 0 @ -1 } collect: [ :each | self + each ]
]

{ #category : 'comparing' }
Point >> hash [

	^ x hash * 1021 + y hash
]

{ #category : 'testing' }
Point >> isPoint [

	^ true
]

{ #category : 'testing' }
Point >> isSelfEvaluating [

	^ self class == Point
]

{ #category : 'testing' }
Point >> isZero [

	^ x isZero and: [ y isZero ]
]

{ #category : 'geometry' }
Point >> leftRotated [

	^ y @ x negated
]

{ #category : 'arithmetic' }
Point >> max [

	^ x max: y
]

{ #category : 'arithmetic' }
Point >> max: operand [

	^ self apply: #max: with: operand
]

{ #category : 'arithmetic' }
Point >> min [

	^ x min: y
]

{ #category : 'arithmetic' }
Point >> min: operand [

	^ self apply: #min: with: operand
]

{ #category : 'comparing' }
Point >> min: high max: low [

	^ (self min: high) max: low
]

{ #category : 'arithmetic' }
Point >> negated [

	^ x negated @ y negated
]

{ #category : 'geometry' }
Point >> normalized [

	^ self / self r
]

{ #category : 'printing' }
Point >> printOn: aStream [

	aStream nextPut: $(; print: x; nextPut: $@.
	(y isNumber and: [ y negative ]) ifTrue: [ aStream space ].
	aStream print: y; nextPut: $)
]

{ #category : 'geometry' }
Point >> r [

	^ (self dotProduct: self) sqrt
]

{ #category : 'geometry' }
Point >> rightRotated [

	^ y negated @ x
]

{ #category : 'arithmetic' }
Point >> roundTo: grid [

	^ self apply: #roundTo: with: grid
]

{ #category : 'arithmetic' }
Point >> rounded [

	^ x rounded @ y rounded
]

{ #category : 'arithmetic' }
Point >> scaleBy: factor [

	^ self * factor
]

{ #category : 'private' }
Point >> setX: anX setY: aY [

	x := anX.
	y := aY
]

{ #category : 'arithmetic' }
Point >> sign [

	^ x sign @ y sign
]

{ #category : 'printing' }
Point >> storeOn: aStream [

	aStream nextPut: $(; print: self; nextPut: $)
]

{ #category : 'geometry' }
Point >> theta [

	^ (y arcTan: x) \\ Float twoPi
]

{ #category : 'geometry' }
Point >> translateBy: delta [

	^ self + delta
]

{ #category : 'geometry' }
Point >> transposed [

	^ y @ x
]

{ #category : 'arithmetic' }
Point >> truncateTo: grid [

	^ self apply: #truncateTo: with: grid
]

{ #category : 'arithmetic' }
Point >> truncated [

	^ x truncated @ y truncated
]

{ #category : 'accessing' }
Point >> x [

	^ x
]

{ #category : 'accessing' }
Point >> y [

	^ y
]
