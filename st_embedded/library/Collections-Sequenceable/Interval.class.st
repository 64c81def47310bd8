"
I am the numbers from a start to a stop, a step apart. I compute them and cannot be changed.
"
Class {
	#name : 'Interval',
	#superclass : 'SequenceableCollection',
	#instVars : [
		'start',
		'stop',
		'step'
	],
	#category : 'Collections-Sequenceable',
	#package : 'Collections-Sequenceable'
}

{ #category : 'instance creation' }
Interval class >> from: start to: stop [

	^ self from: start to: stop by: 1
]

{ #category : 'instance creation' }
Interval class >> from: start to: stop by: step [

	step = 0 ifTrue: [ ^ DomainError signal: 'Zero size steps not allowed' ].
	^ self basicNew setFrom: start to: stop by: step
]

{ #category : 'arithmetic' }
Interval >> + operand [

	^ operand isNumber ifTrue: [ start + operand to: stop + operand by: step ] ifFalse: [ super + operand ]
]

{ #category : 'arithmetic' }
Interval >> - operand [

	^ self + operand negated
]

{ #category : 'adding' }
Interval >> add: anObject [

	^ self shouldNotImplement
]

{ #category : 'accessing' }
Interval >> at: index [

	(index < 1 or: [ index > self size ]) ifTrue: [ ^ self errorSubscriptBounds: index ].
	^ index - 1 * step + start
]

{ #category : 'accessing' }
Interval >> at: index put: anObject [

	^ self error: 'you can not store into an interval'
]

{ #category : 'enumerating' }
Interval >> collect: aBlock [

	| results |
	results := Array new: self size.
	1 to: results size do: [ :index | results at: index put: (aBlock value: index - 1 * step + start) ].
	^ results
]

{ #category : 'enumerating' }
Interval >> do: aBlock [

	0 to: self size - 1 do: [ :count | aBlock value: count * step + start ]
]

{ #category : 'accessing' }
Interval >> first [

	^ start
]

{ #category : 'testing' }
Interval >> includes: anObject [

	(start isInteger and: [ step isInteger and: [ anObject isInteger ] ]) ifFalse: [ ^ super includes: anObject ].
	^ (anObject - start isDivisibleBy: step) and: [ anObject - start // step between: 0 and: self size - 1 ]
]

{ #category : 'accessing' }
Interval >> increment [

	^ step
]

{ #category : 'testing' }
Interval >> isInterval [

	^ true
]

{ #category : 'testing' }
Interval >> isSelfEvaluating [

	^ true
]

{ #category : 'accessing' }
Interval >> last [

	^ self size - 1 * step + start
]

{ #category : 'printing' }
Interval >> printOn: aStream [

	aStream nextPut: $(; print: start; nextPutAll: ' to: '; print: stop.
	step = 1 ifFalse: [ aStream nextPutAll: ' by: '; print: step ].
	aStream nextPut: $)
]

{ #category : 'testing' }
Interval >> rangeIncludes: aNumber [

	^ aNumber between: (start min: stop) and: (start max: stop)
]

{ #category : 'private' }
Interval >> setFrom: first to: last by: increment [

	start := first.
	stop := last.
	step := increment
]

{ #category : 'accessing' }
Interval >> size [

	^ stop - start // step + 1 max: 0
]

{ #category : 'sorting' }
Interval >> sorted [

	^ step > 0 ifTrue: [ self copy ] ifFalse: [ self last to: start by: step negated ]
]

{ #category : 'accessing' }
Interval >> species [

	^ Array
]

{ #category : 'accessing' }
Interval >> stop [

	^ stop
]

{ #category : 'printing' }
Interval >> storeOn: aStream [

	self printOn: aStream
]

{ #category : 'arithmetic' }
Interval >> sum [

	^ self sumNumbers
]
