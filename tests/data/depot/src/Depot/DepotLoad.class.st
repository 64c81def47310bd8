Class {
	#name : 'DepotLoad',
	#superclass : 'Object',
	#instVars : [
		'label',
		'fragile',
		'spare'
	],
	#category : 'Depot',
	#package : 'Depot'
}

{ #category : 'accessing' }
DepotLoad >> feeAt: rate [
	"Light loads pay a flat fee."
	| excess |
	self mass <= self freeMass ifTrue: [ ^ 5 ].
	excess := self mass - self freeMass.
	^ 5 + (excess * rate)
]

{ #category : 'accessing' }
DepotLoad >> freeMass [

	^ 10
]

{ #category : 'accessing' }
DepotLoad >> isBreakable [

	^ false
]

{ #category : 'accessing' }
DepotLoad >> label [

	^ label
]

{ #category : 'accessing' }
DepotLoad >> label: aString [

	label := aString
]

{ #category : 'accessing' }
DepotLoad >> mass [

	^ self subclassResponsibility
]

{ #category : 'accessing' }
DepotLoad >> obsoleteCode [

	^ label , '-old'
]
