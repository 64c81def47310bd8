"
My instances have a linear order. A subclass supplies <, = and hash.
"
Class {
	#name : 'Magnitude',
	#superclass : 'Object',
	#category : 'Numbers',
	#package : 'Numbers'
}

{ #category : 'comparing' }
Magnitude >> < other [

	^ self subclassResponsibility
]

{ #category : 'comparing' }
Magnitude >> <= other [

	^ (self > other) not
]

{ #category : 'comparing' }
Magnitude >> = other [

	^ self subclassResponsibility
]

{ #category : 'comparing' }
Magnitude >> > other [

	^ other < self
]

{ #category : 'comparing' }
Magnitude >> >= other [

	^ (self < other) not
]

{ #category : 'comparing' }
Magnitude >> between: low and: high [

	^ self >= low and: [ self <= high ]
]

{ #category : 'comparing' }
Magnitude >> hash [

	^ self subclassResponsibility
]

{ #category : 'comparing' }
Magnitude >> max: other [

	^ self > other ifTrue: [ self ] ifFalse: [ other ]
]

{ #category : 'comparing' }
Magnitude >> min: other [

	^ self < other ifTrue: [ self ] ifFalse: [ other ]
]

{ #category : 'comparing' }
Magnitude >> min: high max: low [

	^ (self min: high) max: low
]

{ #category : 'comparing' }
Magnitude >> threeWayCompareTo: other [

	^ self = other ifTrue: [ 0 ] ifFalse: [ self < other ifTrue: [ -1 ] ifFalse: [ 1 ] ]
]
