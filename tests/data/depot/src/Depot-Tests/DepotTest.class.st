Class {
	#name : 'DepotTest',
	#superclass : 'TestCase',
	#instVars : [
		'shelf',
		'crate'
	],
	#category : 'Depot-Tests',
	#package : 'Depot-Tests'
}

{ #category : 'accessing' }
DepotTest >> setUp [

	super setUp.
	crate := DepotCrate of: 3 weighing: 4.
	shelf := DepotShelf new.
	shelf store: crate.
	shelf store: (DepotBarrel holding: 250)
]

{ #category : 'tests' }
DepotTest >> testDraining [

	| before |
	before := crate mass.
	self assert: (shelf drain: crate) equals: 12.
	self assert: before - crate mass equals: 12
]

{ #category : 'tests' }
DepotTest >> testFees [

	self assert: (crate feeAt: 2) equals: 13.
	self assert: ((DepotBarrel holding: 1) feeAt: 2) equals: 5
]

{ #category : 'tests' }
DepotTest >> testMeters [

	self assert: shelf meters asArray equals: #( 102 202 )
]

{ #category : 'tests' }
DepotTest >> testReport [

	| report |
	crate markFragile.
	report := DepotReport new
				  shelf: shelf;
				  yourself.
	self assert: report text equals: 'crate!:14, barrel:202 = 216'
]

{ #category : 'tests' }
DepotTest >> testSearching [

	| heaviest |
	heaviest := shelf heaviestOr: [ nil ].
	self assert: heaviest mass equals: 202.
	self assert: (DepotShelf new heaviestOr: [ #none ]) equals: #none.
	self assert: (shelf firstOver: 20) identicalTo: heaviest.
	self assert: (shelf firstOver: 500) isNil
]

{ #category : 'tests' }
DepotTest >> testTickets [

	self assert: (shelf store: crate) equals: 3 -> 3.
	self assert: shelf twoTickets equals: #( 4 4 5 )
]
