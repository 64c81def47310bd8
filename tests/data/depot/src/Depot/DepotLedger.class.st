Class {
	#name : 'DepotLedger',
	#superclass : 'Object',
	#category : 'Depot',
	#package : 'Depot'
}

{ #category : 'accessing' }
DepotLedger >> isOpen [

	^ true
]
