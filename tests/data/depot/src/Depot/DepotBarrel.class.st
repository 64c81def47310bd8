Class {
	#name : 'DepotBarrel',
	#superclass : 'DepotLoad',
	#instVars : [
		'litres'
	],
	#category : 'Depot',
	#package : 'Depot'
}

{ #category : 'accessing' }
DepotBarrel class >> holding: someLitres [

	| barrel |
	barrel := self new.
	barrel fill: someLitres.
	barrel label: 'barrel'.
	^ barrel
]

{ #category : 'accessing' }
DepotBarrel >> capacity [

	^ 200
]

{ #category : 'accessing' }
DepotBarrel >> fill: someLitres [

	litres := (litres ifNil: [ 0 ]) + someLitres min: self capacity
]

{ #category : 'accessing' }
DepotBarrel >> mass [

	^ litres + self tare
]

{ #category : 'accessing' }
DepotBarrel >> tare [

	^ 2
]
