Extension { #name : 'SequenceableCollection' }

{ #category : '*Collections-Arithmetic' }
SequenceableCollection >> @ other [

	^ self with: other collect: [ :x :y | x @ y ]
]
