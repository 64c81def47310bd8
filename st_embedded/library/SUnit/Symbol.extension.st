Extension { #name : 'Symbol' }

{ #category : '*SUnit' }
Symbol >> isTestSelector [

	^ (self beginsWith: 'test') and: [ self isUnary ]
]
