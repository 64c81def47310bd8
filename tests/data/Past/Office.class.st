"
An office with a mistake in its list of customers.
"
Class {
	#name : 'Office',
	#superclass : 'Object',
	#instVars : [
		'customers',
		'orders',
		'log'
	],
	#classVars : [
		'Rate'
	],
	#classInstVars : [
		'opened'
	],
	#category : 'Past',
	#package : 'Past'
}

{ #category : 'all' }
Office class >> open [

	opened := (opened ifNil: [ 0 ]) + 1.
	Rate := 5.
	^ self new
]

{ #category : 'all' }
Office class >> opened [

	^ opened
]

{ #category : 'all' }
Office class >> rate [

	^ Rate
]

{ #category : 'all' }
Office class >> rate: aNumber [

	Rate := aNumber
]

{ #category : 'all' }
Office >> busy: aCount [

	| sum |
	sum := 0.
	1 to: aCount do: [ :each |
		sum := sum + (self square: each).
		customers at: each \\ 5 + 10 put: sum ].
	^ sum
]

{ #category : 'all' }
Office >> careless: aNumber [

	^ [ 10 / aNumber ] on: ZeroDivide do: [ :error | error return: 0 ]
]

{ #category : 'all' }
Office >> customerAt: anId [

	^ customers at: anId ifAbsent: [ nil ]
]

{ #category : 'all' }
Office >> day: aCount [

	self take: 1.
	self take: 3.
	self take: 2.
	self busy: aCount.
	^ orders collect: [ :order | order greeting ]
]

{ #category : 'all' }
Office >> fill [

	| order gate |
	gate := Semaphore new.
	order := Order for: 'ann'.
	order add: 10.
	order add: 20.
	Office rate: 7.
	order lines removeFirst.
	log nextPutAll: 'filled'.
	self halt.
	^ order lines asArray
]

{ #category : 'all' }
Office >> initialize [

	super initialize.
	customers := Dictionary new.
	customers at: 1 put: 'ann'; at: 2 put: 'bob'.
	orders := OrderedCollection new.
	log := WriteStream on: String new
]

{ #category : 'all' }
Office >> loop [

	| total |
	total := 0.
	#( 1 2 3 4 ) do: [ :each |
		total := total + each.
		orders add: total ].
	self halt.
	^ total
]

{ #category : 'all' }
Office >> square: aNumber [

	^ aNumber * aNumber
]

{ #category : 'all' }
Office >> take: anId [

	| found |
	found := self customerAt: anId.
	orders add: (Order for: found).
	log print: anId; space
]
