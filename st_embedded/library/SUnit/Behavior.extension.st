Extension { #name : 'Behavior' }

{ #category : '*SUnit' }
Behavior >> isTestCase [

	^ false
]
