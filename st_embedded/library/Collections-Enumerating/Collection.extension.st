Extension { #name : 'Collection' }

{ #category : '*Collections-Enumerating' }
Collection >> associationsDo: aBlock [

	self do: aBlock
]

{ #category : '*Collections-Enumerating' }
Collection >> collect: aBlock [

	^ self collect: aBlock into: self copyEmpty
]

{ #category : '*Collections-Enumerating' }
Collection >> collect: aBlock as: aClass [

	^ aClass ofElements: (self asArray collect: aBlock)
]

{ #category : '*Collections-Enumerating' }
Collection >> collect: aBlock into: aCollection [

	self do: [ :each | aCollection add: (aBlock value: each) ].
	^ aCollection
]

{ #category : '*Collections-Enumerating' }
Collection >> collect: aBlock thenDo: doBlock [

	self do: [ :each | doBlock value: (aBlock value: each) ]
]

{ #category : '*Collections-Enumerating' }
Collection >> collect: aBlock thenReject: rejectBlock [

	^ (self collect: aBlock) reject: rejectBlock
]

{ #category : '*Collections-Enumerating' }
Collection >> collect: aBlock thenSelect: selectBlock [

	^ (self collect: aBlock) select: selectBlock
]

{ #category : '*Collections-Enumerating' }
Collection >> concatenate: aBlock [
	"An Array of all the elements of what aBlock answers for mine."
	| all |
	all := OrderedCollection new.
	self do: [ :each | all addAll: (aBlock value: each) ].
	^ all asArray
]

{ #category : '*Collections-Enumerating' }
Collection >> count: aBlock [

	| count |
	count := 0.
	self do: [ :each | (aBlock value: each) ifTrue: [ count := count + 1 ] ].
	^ count
]

{ #category : '*Collections-Enumerating' }
Collection >> detect: aBlock [

	^ self detect: aBlock ifNone: [ self errorNotFound: aBlock ]
]

{ #category : '*Collections-Enumerating' }
Collection >> detect: aBlock ifFound: foundBlock [

	self detect: aBlock ifFound: foundBlock ifNone: [  ]
]

{ #category : '*Collections-Enumerating' }
Collection >> detect: aBlock ifFound: foundBlock ifNone: noneBlock [

	^ foundBlock cull: (self detect: aBlock ifNone: [ ^ noneBlock value ])
]

{ #category : '*Collections-Enumerating' }
Collection >> detect: aBlock ifNone: noneBlock [

	self do: [ :each | (aBlock value: each) ifTrue: [ ^ each ] ].
	^ noneBlock value
]

{ #category : '*Collections-Enumerating' }
Collection >> detectBest: scoreBlock by: beatsBlock [
	"The first element whose score no other beats, or nil when I am empty."

	| best bestScore |
	self do: [ :each |
		| score |
		score := scoreBlock value: each.
		(bestScore isNil or: [ beatsBlock value: score value: bestScore ]) ifTrue: [
			best := each.
			bestScore := score ] ].
	^ best
]

{ #category : '*Collections-Enumerating' }
Collection >> detectMax: aBlock [

	^ self detectBest: aBlock by: [ :a :b | a > b ]
]

{ #category : '*Collections-Enumerating' }
Collection >> detectMin: aBlock [

	^ self detectBest: aBlock by: [ :a :b | a < b ]
]

{ #category : '*Collections-Enumerating' }
Collection >> do: aBlock separatedBy: separatorBlock [

	self withIndexDo: [ :each :index |
		index > 1 ifTrue: [ separatorBlock value ].
		aBlock value: each ]
]

{ #category : '*Collections-Enumerating' }
Collection >> do: aBlock without: anObject [

	self do: [ :each | anObject = each ifFalse: [ aBlock value: each ] ]
]

{ #category : '*Collections-Enumerating' }
Collection >> doWithIndex: aBlock [

	self withIndexDo: aBlock
]

{ #category : '*Collections-Enumerating' }
Collection >> flatCollect: aBlock [

	^ self flatCollect: aBlock as: self species
]

{ #category : '*Collections-Enumerating' }
Collection >> flatCollect: aBlock as: aClass [

	^ aClass withAll: (self concatenate: aBlock)
]

{ #category : '*Collections-Enumerating' }
Collection >> flatCollectAsSet: aBlock [

	^ self flatCollect: aBlock as: Set
]

{ #category : '*Collections-Enumerating' }
Collection >> flattenOn: aStream [

	self do: [ :each | each flattenOn: aStream ]
]

{ #category : '*Collections-Enumerating' }
Collection >> flattened [

	^ Array streamContents: [ :out | self do: [ :each | each flattenOn: out ] ]
]

{ #category : '*Collections-Enumerating' }
Collection >> fold: aBlock [

	^ self reduce: aBlock
]

{ #category : '*Collections-Enumerating' }
Collection >> gather: aBlock [

	^ self flatCollect: aBlock
]

{ #category : '*Collections-Enumerating' }
Collection >> groupedBy: aBlock [

	| groups |
	groups := OrderedDictionary new.
	self do: [ :each | (groups at: (aBlock value: each) ifAbsentPut: [ OrderedCollection new ]) add: each ].
	^ groups collect: [ :group | self species withAll: group ]
]

{ #category : '*Collections-Enumerating' }
Collection >> groupedBy: aBlock having: selectBlock [

	^ (self groupedBy: aBlock) select: selectBlock
]

{ #category : '*Collections-Enumerating' }
Collection >> inject: initial into: aBlock [

	| result |
	result := initial.
	self do: [ :each | result := aBlock value: result value: each ].
	^ result
]

{ #category : '*Collections-Enumerating' }
Collection >> occurrencesOf: anObject [

	^ self count: [ :each | anObject = each ]
]

{ #category : '*Collections-Enumerating' }
Collection >> reduce: aBlock [

	^ self asArray reduceLeft: aBlock
]

{ #category : '*Collections-Enumerating' }
Collection >> reject: aBlock [

	^ self select: [ :each | (aBlock value: each) == false ]
]

{ #category : '*Collections-Enumerating' }
Collection >> reject: aBlock thenCollect: collectBlock [

	^ (self reject: aBlock) collect: collectBlock
]

{ #category : '*Collections-Enumerating' }
Collection >> reject: aBlock thenDo: doBlock [

	self do: [ :each | (aBlock value: each) ifFalse: [ doBlock value: each ] ]
]

{ #category : '*Collections-Enumerating' }
Collection >> select: aBlock [

	| chosen |
	chosen := self copyEmpty.
	self select: aBlock thenDo: [ :each | chosen add: each ].
	^ chosen
]

{ #category : '*Collections-Enumerating' }
Collection >> select: aBlock thenCollect: collectBlock [

	^ (self select: aBlock) collect: collectBlock
]

{ #category : '*Collections-Enumerating' }
Collection >> select: aBlock thenDo: doBlock [

	self do: [ :each | (aBlock value: each) ifTrue: [ doBlock value: each ] ]
]

{ #category : '*Collections-Enumerating' }
Collection >> withIndexDo: aBlock [

	| index |
	index := 0.
	self do: [ :each | aBlock value: each value: (index := index + 1) ]
]
