Extension { #name : 'Association' }

{ #category : '*SUnit' }
Association >> asTestParameter [

	^ ParametrizedTestExpandedParameter new selector: self key; valuable: self value; yourself
]
