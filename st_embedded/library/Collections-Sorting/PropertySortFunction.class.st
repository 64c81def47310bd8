"
I order elements by a value that a selector or a block takes from each.
"
Class {
	#name : 'PropertySortFunction',
	#superclass : 'SortFunction',
	#instVars : [
		'property'
	],
	#category : 'Collections-Sorting',
	#package : 'Collections-Sorting'
}

{ #category : 'evaluating' }
PropertySortFunction >> collate: a with: b [

	^ super collate: (property value: a) with: (property value: b)
]

{ #category : 'private' }
PropertySortFunction >> placingNil: side [

	^ self copy setCollator: ((SortFunction collator: collator) placingNil: side) collator
]

{ #category : 'composing' }
PropertySortFunction >> reversed [

	^ self copy setCollator: (SortFunction collator: collator) reversed collator
]

{ #category : 'private' }
PropertySortFunction >> setProperty: aBlock [

	property := aBlock.
	collator := [ :a :b | a threeWayCompareTo: b ]
]
