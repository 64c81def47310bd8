Extension { #name : 'Collection' }

{ #category : '*Collections-Arithmetic' }
Collection >> * operand [

	^ operand adaptToCollection: self andSend: #*
]

{ #category : '*Collections-Arithmetic' }
Collection >> + operand [

	^ operand adaptToCollection: self andSend: #+
]

{ #category : '*Collections-Arithmetic' }
Collection >> - operand [

	^ operand adaptToCollection: self andSend: #-
]

{ #category : '*Collections-Arithmetic' }
Collection >> / operand [

	^ operand adaptToCollection: self andSend: #/
]

{ #category : '*Collections-Arithmetic' }
Collection >> // operand [

	^ operand adaptToCollection: self andSend: #//
]

{ #category : '*Collections-Arithmetic' }
Collection >> \\ operand [

	^ operand adaptToCollection: self andSend: #\\
]

{ #category : '*Collections-Arithmetic' }
Collection >> abs [

	^ self collect: [ :each | each abs ]
]

{ #category : '*Collections-Arithmetic' }
Collection >> adaptToCollection: aCollection andSend: selector [

	^ aCollection with: self collect: [ :a :b | a perform: selector with: b ]
]

{ #category : '*Collections-Arithmetic' }
Collection >> adaptToNumber: aNumber andSend: selector [

	^ self collect: [ :each | aNumber perform: selector with: each ]
]

{ #category : '*Collections-Arithmetic' }
Collection >> atRandom [

	^ self atRandom: Random shared
]

{ #category : '*Collections-Arithmetic' }
Collection >> atRandom: aRandom [

	self emptyCheck.
	^ self asArray at: (aRandom nextInteger: self size)
]

{ #category : '*Collections-Arithmetic' }
Collection >> average [

	self emptyCheck.
	^ self sum / self size
]

{ #category : '*Collections-Arithmetic' }
Collection >> averageIfEmpty: aBlock [

	^ self isEmpty ifTrue: [ aBlock value ] ifFalse: [ self average ]
]

{ #category : '*Collections-Arithmetic' }
Collection >> ceiling [

	^ self collect: [ :each | each ceiling ]
]

{ #category : '*Collections-Arithmetic' }
Collection >> floor [

	^ self collect: [ :each | each floor ]
]

{ #category : '*Collections-Arithmetic' }
Collection >> max [

	^ self inject: self anyOne into: [ :a :b | a max: b ]
]

{ #category : '*Collections-Arithmetic' }
Collection >> max: aBlock [

	^ (self asArray collect: aBlock) max
]

{ #category : '*Collections-Arithmetic' }
Collection >> median [

	| ordered half |
	self emptyCheck.
	ordered := self sorted.
	half := self size // 2.
	self size odd ifTrue: [ ^ ordered at: half + 1 ].
	^ (ordered at: half) + (ordered at: half + 1) / 2
]

{ #category : '*Collections-Arithmetic' }
Collection >> min [

	^ self inject: self anyOne into: [ :a :b | a min: b ]
]

{ #category : '*Collections-Arithmetic' }
Collection >> min: aBlock [

	^ (self asArray collect: aBlock) min
]

{ #category : '*Collections-Arithmetic' }
Collection >> negated [

	^ self collect: [ :each | each negated ]
]

{ #category : '*Collections-Arithmetic' }
Collection >> raisedTo: operand [

	^ operand adaptToCollection: self andSend: #raisedTo:
]

{ #category : '*Collections-Arithmetic' }
Collection >> range [

	^ self max - self min
]

{ #category : '*Collections-Arithmetic' }
Collection >> roundTo: quantum [

	^ self collect: [ :each | each roundTo: quantum ]
]

{ #category : '*Collections-Arithmetic' }
Collection >> rounded [

	^ self collect: [ :each | each rounded ]
]

{ #category : '*Collections-Arithmetic' }
Collection >> sign [

	^ self collect: [ :each | each sign ]
]

{ #category : '*Collections-Arithmetic' }
Collection >> sqrt [

	^ self collect: [ :each | each sqrt ]
]

{ #category : '*Collections-Arithmetic' }
Collection >> squared [

	^ self collect: [ :each | each squared ]
]

{ #category : '*Collections-Arithmetic' }
Collection >> stdev [

	| mean |
	mean := self average.
	^ ((self sum: [ :each | (each - mean) squared ]) / (self size - 1)) sqrt
]

{ #category : '*Collections-Arithmetic' }
Collection >> sum [

	self emptyCheck.
	^ self sum: [ :each | each ]
]

{ #category : '*Collections-Arithmetic' }
Collection >> sum: aBlock [

	^ self sum: aBlock ifEmpty: [ 0 ]
]

{ #category : '*Collections-Arithmetic' }
Collection >> sum: aBlock ifEmpty: emptyBlock [
	"One value stands in for zero and is taken off again, so that amounts with units add up. Floats round as in Pharo."

	| seed |
	self isEmpty ifTrue: [ ^ emptyBlock value ].
	seed := aBlock value: self anyOne.
	^ (self inject: seed into: [ :total :each | total + (aBlock value: each) ]) - seed
]

{ #category : '*Collections-Arithmetic' }
Collection >> sumNumbers [

	^ self sumNumbers: [ :each | each ]
]

{ #category : '*Collections-Arithmetic' }
Collection >> sumNumbers: aBlock [

	^ self inject: 0 into: [ :sum :each | sum + (aBlock value: each) ]
]

{ #category : '*Collections-Arithmetic' }
Collection >> truncated [

	^ self collect: [ :each | each truncated ]
]
