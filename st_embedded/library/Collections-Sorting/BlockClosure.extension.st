Extension { #name : 'BlockClosure' }

{ #category : '*Collections-Sorting' }
BlockClosure >> asSortFunction [

	^ self ascending
]

{ #category : '*Collections-Sorting' }
BlockClosure >> ascending [

	^ self numArgs = 1 ifTrue: [ SortFunction property: self ] ifFalse: [ SortFunction collator: self ]
]

{ #category : '*Collections-Sorting' }
BlockClosure >> descending [

	^ self ascending reversed
]
