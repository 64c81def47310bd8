Extension { #name : 'Symbol' }

{ #category : '*Collections-Sorting' }
Symbol >> asSortFunction [

	^ self ascending
]

{ #category : '*Collections-Sorting' }
Symbol >> ascending [

	^ SortFunction property: self
]

{ #category : '*Collections-Sorting' }
Symbol >> descending [

	^ self ascending reversed
]
