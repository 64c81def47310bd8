"
I stop just before I assign a slot.
"
Class {
	#name : 'Account',
	#superclass : 'Object',
	#instVars : [
		'balance',
		'owner'
	],
	#category : 'Lab',
	#package : 'Lab'
}

{ #category : 'operations' }
Account >> reset [

	owner := #me.
	self halt.
	balance := 0.
	^ { owner. balance }
]
