Extension { #name : 'SequenceableCollection' }

{ #category : '*Collections-Sorting' }
SequenceableCollection >> isSorted [

	^ self isSortedBy: [ :a :b | a <= b ]
]

{ #category : '*Collections-Sorting' }
SequenceableCollection >> isSortedBy: aSortBlock [

	self overlappingPairsDo: [ :a :b | (aSortBlock value: a value: b) ifFalse: [ ^ false ] ].
	^ true
]

{ #category : '*Collections-Sorting' }
SequenceableCollection >> sort [

	self replaceFrom: 1 to: self size with: self asArray sorted startingAt: 1
]

{ #category : '*Collections-Sorting' }
SequenceableCollection >> sort: aSortBlock [

	self replaceFrom: 1 to: self size with: (self asArray mergeSorted: aSortBlock) startingAt: 1
]

{ #category : '*Collections-Sorting' }
SequenceableCollection >> sorted [

	<primitive: 'Sequence.sorted'>
	^ self sorted: [ :a :b | a <= b ]
]

{ #category : '*Collections-Sorting' }
SequenceableCollection >> sorted: aSortBlock [

	^ self collected: (self asArray mergeSorted: (aSortBlock ifNil: [ [ :a :b | a <= b ] ]))
]
