Class {
	#name : 'DepotCrate',
	#superclass : 'DepotLoad',
	#instVars : [
		'count',
		'unitMass'
	],
	#category : 'Depot',
	#package : 'Depot'
}

{ #category : 'accessing' }
DepotCrate class >> of: aCount weighing: aMass [

	^ self new
		setCount: aCount unitMass: aMass; "before anything reads them"
		label: 'crate';
		yourself
]

{ #category : 'accessing' }
DepotCrate >> isBreakable [

	^ fragile == true
]

{ #category : 'accessing' }
DepotCrate >> markFragile [

	fragile := true
]

{ #category : 'accessing' }
DepotCrate >> mass [

	^ count * unitMass + self tare
]

{ #category : 'accessing' }
DepotCrate >> setCount: aCount unitMass: aMass [

	count := aCount.
	unitMass := aMass
]

{ #category : 'accessing' }
DepotCrate >> takeOne [

	count = 0 ifTrue: [ ^ nil ].
	count := count - 1.
	^ unitMass
]

{ #category : 'accessing' }
DepotCrate >> tare [

	^ 2
]
