Extension { #name : 'Integer' }

{ #category : '*Lab' }
Integer >> labSquared [

	| square |
	square := self * self.
	^ square
]
