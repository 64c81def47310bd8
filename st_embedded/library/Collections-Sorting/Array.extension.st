Extension { #name : 'Array' }

{ #category : '*Collections-Sorting' }
Array >> mergeSorted: aSortBlock [

	| half |
	self size < 2 ifTrue: [ ^ self copy ].
	half := self size + 1 // 2.
	^ ((self copyFrom: 1 to: half) mergeSorted: aSortBlock)
		mergedWith: ((self copyFrom: half + 1 to: self size) mergeSorted: aSortBlock)
		by: aSortBlock
]

{ #category : '*Collections-Sorting' }
Array >> mergedWith: other by: aSortBlock [

	| merged mine theirs |
	merged := Array new: self size + other size.
	mine := theirs := 1.
	1 to: merged size do: [ :index |
		(theirs > other size or: [ mine <= self size and: [ aSortBlock value: (self at: mine) value: (other at: theirs) ] ])
			ifTrue: [ merged at: index put: (self at: mine). mine := mine + 1 ]
			ifFalse: [ merged at: index put: (other at: theirs). theirs := theirs + 1 ] ].
	^ merged
]
