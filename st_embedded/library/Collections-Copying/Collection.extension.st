Extension { #name : 'Collection' }

{ #category : '*Collections-Copying' }
Collection >> & aCollection [

	^ self intersection: aCollection
]

{ #category : '*Collections-Copying' }
Collection >> , aCollection [

	^ self copyWithAll: aCollection
]

{ #category : '*Collections-Copying' }
Collection >> \ aCollection [

	^ self difference: aCollection
]

{ #category : '*Collections-Copying' }
Collection >> copyEmpty [

	^ self species new
]

{ #category : '*Collections-Copying' }
Collection >> copyWith: anObject [

	^ self copyWithAll: { anObject }
]

{ #category : '*Collections-Copying' }
Collection >> copyWithAll: aCollection [

	^ self copy addAll: aCollection; yourself
]

{ #category : '*Collections-Copying' }
Collection >> copyWithout: anObject [

	^ self reject: [ :each | each = anObject ]
]

{ #category : '*Collections-Copying' }
Collection >> copyWithoutAll: aCollection [

	^ self reject: [ :each | aCollection includes: each ]
]

{ #category : '*Collections-Copying' }
Collection >> copyWithoutDuplicates [

	| seen |
	seen := Set new.
	^ self reject: [ :each | (seen includes: each) or: [ seen add: each. false ] ]
]

{ #category : '*Collections-Copying' }
Collection >> difference: aCollection [

	^ self copyWithoutAll: aCollection asSet
]

{ #category : '*Collections-Copying' }
Collection >> intersection: aCollection [

	| others |
	others := aCollection asSet.
	^ (self select: [ :each | others includes: each ]) copyWithoutDuplicates
]

{ #category : '*Collections-Copying' }
Collection >> union: aCollection [

	^ self species withAll: (Set new addAll: self; addAll: aCollection; asArray)
]

{ #category : '*Collections-Copying' }
Collection >> | aCollection [

	^ self union: aCollection
]
