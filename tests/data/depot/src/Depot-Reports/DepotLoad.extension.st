Extension { #name : 'DepotLoad' }

{ #category : '*Depot-Reports' }
DepotLoad >> caption [

	^ self isBreakable
		  ifTrue: [ self label , '!' ]
		  ifFalse: [ self label ]
]
