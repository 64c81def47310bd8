Extension { #name : 'SequenceableCollection' }

{ #category : '*Collections-Enumerating' }
SequenceableCollection >> allButFirstDo: aBlock [

	self from: 2 to: self size do: aBlock
]

{ #category : '*Collections-Enumerating' }
SequenceableCollection >> allButLastDo: aBlock [

	self from: 1 to: self size - 1 do: aBlock
]

{ #category : '*Collections-Enumerating' }
SequenceableCollection >> bind: aBlock [

	^ aBlock valueWithArguments: self asArray
]

{ #category : '*Collections-Enumerating' }
SequenceableCollection >> checkSameSizeAs: other [

	self size = other size ifFalse: [ SizeMismatch signal ]
]

{ #category : '*Collections-Enumerating' }
SequenceableCollection >> collect: aBlock [

	| results |
	results := Array new: self size.
	1 to: results size do: [ :index | results at: index put: (aBlock value: (self at: index)) ].
	^ self collected: results
]

{ #category : '*Collections-Enumerating' }
SequenceableCollection >> collect: aBlock from: start to: stop [

	^ (self copyFrom: start to: stop) collect: aBlock
]

{ #category : '*Collections-Enumerating' }
SequenceableCollection >> collectWithIndex: aBlock [

	^ self withIndexCollect: aBlock
]

{ #category : '*Collections-Enumerating' }
SequenceableCollection >> collected: anArray [
	"Turns the results of a collect: into the kind of collection that it answers."

	^ self copyLike: anArray
]

{ #category : '*Collections-Enumerating' }
SequenceableCollection >> combinations [

	^ (1 to: self size) gather: [ :count | self combinations: count ]
]

{ #category : '*Collections-Enumerating' }
SequenceableCollection >> combinations: count [

	^ Array streamContents: [ :out | self combinations: count atATimeDo: [ :each | out nextPut: each ] ]
]

{ #category : '*Collections-Enumerating' }
SequenceableCollection >> combinations: count atATimeDo: aBlock [

	self extend: #(  ) from: 1 toSize: count do: aBlock
]

{ #category : '*Collections-Enumerating' }
SequenceableCollection >> detectIndex: aBlock [

	^ self detectIndex: aBlock ifNone: [ self errorNotFound: aBlock ]
]

{ #category : '*Collections-Enumerating' }
SequenceableCollection >> detectIndex: aBlock ifNone: noneBlock [

	1 to: self size do: [ :index | (aBlock value: (self at: index)) ifTrue: [ ^ index ] ].
	^ noneBlock value
]

{ #category : '*Collections-Enumerating' }
SequenceableCollection >> do: aBlock [

	1 to: self size do: [ :index | aBlock value: (self at: index) ]
]

{ #category : '*Collections-Enumerating' }
SequenceableCollection >> extend: chosen from: start toSize: count do: aBlock [

	chosen size = count ifTrue: [ ^ aBlock value: chosen ].
	start to: self size do: [ :index | self extend: (chosen copyWith: (self at: index)) from: index + 1 toSize: count do: aBlock ]
]

{ #category : '*Collections-Enumerating' }
SequenceableCollection >> findFirst: aBlock [

	^ self detectIndex: aBlock ifNone: [ 0 ]
]

{ #category : '*Collections-Enumerating' }
SequenceableCollection >> findLast: aBlock [

	self size to: 1 by: -1 do: [ :index | (aBlock value: (self at: index)) ifTrue: [ ^ index ] ].
	^ 0
]

{ #category : '*Collections-Enumerating' }
SequenceableCollection >> flatCollect: aBlock [

	^ self collected: (self concatenate: aBlock)
]

{ #category : '*Collections-Enumerating' }
SequenceableCollection >> from: start to: stop do: aBlock [

	start to: stop do: [ :index | aBlock value: (self at: index) ]
]

{ #category : '*Collections-Enumerating' }
SequenceableCollection >> groupByRuns: aBlock [

	^ self collected: (self piecesCutWhere: [ :a :b | (aBlock value: a) ~= (aBlock value: b) ]) asArray
]

{ #category : '*Collections-Enumerating' }
SequenceableCollection >> groupsOf: count atATimeCollect: aBlock [

	| elements |
	elements := self asArray.
	^ (count to: self size by: count) collect: [ :stop |
		| group |
		group := elements copyFrom: stop - count + 1 to: stop.
		aBlock numArgs <= 1 ifTrue: [ aBlock value: group ] ifFalse: [ aBlock valueWithArguments: group ] ]
]

{ #category : '*Collections-Enumerating' }
SequenceableCollection >> groupsOf: count atATimeDo: aBlock [

	self groupsOf: count atATimeCollect: aBlock
]

{ #category : '*Collections-Enumerating' }
SequenceableCollection >> identityIndexOf: anObject [

	^ self findFirst: [ :each | each == anObject ]
]

{ #category : '*Collections-Enumerating' }
SequenceableCollection >> identityIndexOf: anObject ifAbsent: aBlock [

	^ self detectIndex: [ :each | each == anObject ] ifNone: aBlock
]

{ #category : '*Collections-Enumerating' }
SequenceableCollection >> indexOf: anObject [

	^ self indexOf: anObject startingAt: 1
]

{ #category : '*Collections-Enumerating' }
SequenceableCollection >> indexOf: anObject ifAbsent: aBlock [

	^ self indexOf: anObject startingAt: 1 ifAbsent: aBlock
]

{ #category : '*Collections-Enumerating' }
SequenceableCollection >> indexOf: anObject startingAt: start [

	<primitive: 'Sequence.indexOf'>
	start to: self size do: [ :index | (self at: index) = anObject ifTrue: [ ^ index ] ].
	^ 0
]

{ #category : '*Collections-Enumerating' }
SequenceableCollection >> indexOf: anObject startingAt: start ifAbsent: aBlock [

	^ self found: (self indexOf: anObject startingAt: start) ifAbsent: aBlock
]

{ #category : '*Collections-Enumerating' }
SequenceableCollection >> indexOfAnyOf: candidates [

	^ self indexOfAnyOf: candidates startingAt: 1
]

{ #category : '*Collections-Enumerating' }
SequenceableCollection >> indexOfAnyOf: candidates startingAt: start [

	start to: self size do: [ :index | (candidates includes: (self at: index)) ifTrue: [ ^ index ] ].
	^ 0
]

{ #category : '*Collections-Enumerating' }
SequenceableCollection >> indexOfSubCollection: part [

	^ self indexOfSubCollection: part startingAt: 1
]

{ #category : '*Collections-Enumerating' }
SequenceableCollection >> indexOfSubCollection: part startingAt: start [

	<primitive: 'String.find'>
	part isEmpty ifTrue: [ ^ 0 ].
	start to: self size - part size + 1 do: [ :index | (self holds: part at: index) ifTrue: [ ^ index ] ].
	^ 0
]

{ #category : '*Collections-Enumerating' }
SequenceableCollection >> indexOfSubCollection: part startingAt: start ifAbsent: aBlock [

	^ self found: (self indexOfSubCollection: part startingAt: start) ifAbsent: aBlock
]

{ #category : '*Collections-Enumerating' }
SequenceableCollection >> keysAndValuesDo: aBlock [

	1 to: self size do: [ :index | aBlock value: index value: (self at: index) ]
]

{ #category : '*Collections-Enumerating' }
SequenceableCollection >> lastIndexOf: anObject [

	^ self findLast: [ :each | each = anObject ]
]

{ #category : '*Collections-Enumerating' }
SequenceableCollection >> lastIndexOf: anObject ifAbsent: aBlock [

	^ self found: (self lastIndexOf: anObject) ifAbsent: aBlock
]

{ #category : '*Collections-Enumerating' }
SequenceableCollection >> lastIndexOf: anObject startingAt: last ifAbsent: aBlock [

	^ (self first: last) lastIndexOf: anObject ifAbsent: aBlock
]

{ #category : '*Collections-Enumerating' }
SequenceableCollection >> overlappingPairsCollect: aBlock [

	^ self collected: ((2 to: self size) collect: [ :index | aBlock value: (self at: index - 1) value: (self at: index) ])
]

{ #category : '*Collections-Enumerating' }
SequenceableCollection >> overlappingPairsDo: aBlock [

	2 to: self size do: [ :index | aBlock value: (self at: index - 1) value: (self at: index) ]
]

{ #category : '*Collections-Enumerating' }
SequenceableCollection >> overlappingPairsWithIndexDo: aBlock [

	1 to: self size - 1 do: [ :index | aBlock value: (self at: index) value: (self at: index + 1) value: index ]
]

{ #category : '*Collections-Enumerating' }
SequenceableCollection >> pairsCollect: aBlock [

	^ (1 to: self size - 1 by: 2) collect: [ :index | aBlock value: (self at: index) value: (self at: index + 1) ]
]

{ #category : '*Collections-Enumerating' }
SequenceableCollection >> pairsDo: aBlock [

	self pairsCollect: aBlock
]

{ #category : '*Collections-Enumerating' }
SequenceableCollection >> permutationsDo: aBlock [

	(self copyLike: self) permuteFrom: 1 do: aBlock
]

{ #category : '*Collections-Enumerating' }
SequenceableCollection >> permuteFrom: start do: aBlock [

	start >= self size ifTrue: [ ^ aBlock value: self ].
	start to: self size do: [ :index |
		self swap: start with: index; permuteFrom: start + 1 do: aBlock; swap: start with: index ]
]

{ #category : '*Collections-Enumerating' }
SequenceableCollection >> piecesCutWhere: aBlock [

	| pieces start |
	pieces := OrderedCollection new.
	start := 1.
	1 to: self size do: [ :index |
		(index = self size or: [ aBlock value: (self at: index) value: (self at: index + 1) ]) ifTrue: [
			pieces add: (self copyFrom: start to: index).
			start := index + 1 ] ].
	^ pieces
]

{ #category : '*Collections-Enumerating' }
SequenceableCollection >> reduceLeft: aBlock [
	"A block of more than two arguments takes several elements at each step."
	| result step |
	self emptyCheck.
	result := self first.
	step := aBlock numArgs - 1.
	step < 2 ifTrue: [
		self allButFirstDo: [ :each | result := aBlock value: result value: each ].
		^ result ].
	(self size - 1 isDivisibleBy: step) ifFalse: [ ^ self error: 'The elements do not come out even over the arguments of the block' ].
	self allButFirst groupsOf: step atATimeDo: [ :group | result := aBlock valueWithArguments: { result } , group ].
	^ result
]

{ #category : '*Collections-Enumerating' }
SequenceableCollection >> reduceRight: aBlock [

	^ self reversed reduceLeft: [ :a :b | aBlock value: b value: a ]
]

{ #category : '*Collections-Enumerating' }
SequenceableCollection >> reverseDo: aBlock [

	self size to: 1 by: -1 do: [ :index | aBlock value: (self at: index) ]
]

{ #category : '*Collections-Enumerating' }
SequenceableCollection >> reverseWith: other do: aBlock [

	self reversed with: other reversed do: aBlock
]

{ #category : '*Collections-Enumerating' }
SequenceableCollection >> reverseWithIndexDo: aBlock [

	self size to: 1 by: -1 do: [ :index | aBlock value: (self at: index) value: index ]
]

{ #category : '*Collections-Enumerating' }
SequenceableCollection >> select: aBlock [

	| chosen |
	chosen := OrderedCollection new.
	self do: [ :each | (aBlock value: each) ifTrue: [ chosen add: each ] ].
	^ self copyLike: chosen asArray
]

{ #category : '*Collections-Enumerating' }
SequenceableCollection >> with: other collect: aBlock [

	self checkSameSizeAs: other.
	^ self withIndexCollect: [ :each :index | aBlock value: each value: (other at: index) ]
]

{ #category : '*Collections-Enumerating' }
SequenceableCollection >> with: other do: aBlock [

	self checkSameSizeAs: other.
	self withIndexDo: [ :each :index | aBlock value: each value: (other at: index) ]
]

{ #category : '*Collections-Enumerating' }
SequenceableCollection >> withIndexCollect: aBlock [

	^ self collected: ((1 to: self size) collect: [ :index | aBlock value: (self at: index) value: index ])
]

{ #category : '*Collections-Enumerating' }
SequenceableCollection >> withIndexDo: aBlock [

	1 to: self size do: [ :index | aBlock value: (self at: index) value: index ]
]

{ #category : '*Collections-Enumerating' }
SequenceableCollection >> withIndexSelect: aBlock [

	^ self atAll: ((1 to: self size) select: [ :index | aBlock value: (self at: index) value: index ])
]
