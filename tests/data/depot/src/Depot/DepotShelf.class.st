Class {
	#name : 'DepotShelf',
	#superclass : 'Object',
	#instVars : [
		'loads',
		'tickets'
	],
	#category : 'Depot',
	#package : 'Depot'
}

{ #category : 'accessing' }
DepotShelf >> drain: aCrate [

	| taken piece |
	taken := 0.
	[
	[ (piece := aCrate takeOne) isNil ] whileFalse: [ taken := taken + piece ].
	taken := taken / 0 ]
		on: ZeroDivide
		do: [ :error | error return ].
	^ taken
]

{ #category : 'accessing' }
DepotShelf >> firstOver: aMass [

	loads do: [ :each | each mass > aMass ifTrue: [ ^ each ] ].
	^ nil
]

{ #category : 'accessing' }
DepotShelf >> heaviestOr: aBlock [

	| best |
	loads isEmpty ifTrue: [ ^ aBlock value ].
	best := loads first.
	loads do: [ :each |
		each mass > best mass ifTrue: [ best := each ] ].
	^ best
]

{ #category : 'accessing' }
DepotShelf >> initialize [

	super initialize.
	loads := OrderedCollection new.
	tickets := 0
]

{ #category : 'accessing' }
DepotShelf >> loads [

	^ loads
]

{ #category : 'accessing' }
DepotShelf >> meters [
	"Each block keeps the number that it was made with."
	| blocks number |
	blocks := OrderedCollection new.
	number := 0.
	loads do: [ :each |
		| own |
		number := number + 1.
		own := number.
		blocks add: [ own * 100 + number ] ].
	^ blocks collect: [ :each | each value ]
]

{ #category : 'accessing' }
DepotShelf >> nextTicket [

	^ tickets := tickets + 1
]

{ #category : 'accessing' }
DepotShelf >> store: aLoad [

	| ticket |
	ticket := self nextTicket.
	loads add: aLoad.
	^ ticket -> tickets
]

{ #category : 'accessing' }
DepotShelf >> totalMass [

	| total |
	total := 0. "also for an empty shelf"
	loads do: [ :each | total := total + each mass ].
	^ total
]

{ #category : 'accessing' }
DepotShelf >> twoTickets [

	^ { self nextTicket. tickets. self nextTicket }
]
