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

	^ self asSet asArray
]

{ #category : '*Collections-Copying' }
Collection >> difference: aCollection [

	^ self copyWithoutAll: aCollection asSet
]

{ #category : '*Collections-Copying' }
Collection >> intersection: aCollection [
	"In the order of a Set, as in Pharo."
	^ self species withAll: (self asSet intersection: aCollection) asArray
]

{ #category : '*Collections-Copying' }
Collection >> union: aCollection [

	^ self species withAll: (self asSet union: aCollection) asArray
]

{ #category : '*Collections-Copying' }
Collection >> | aCollection [

	^ self union: aCollection
]
