Extension { #name : 'Object' }

{ #category : '*Collections-Copying' }
Object >> join: parts [

	^ { self } join: parts
]

{ #category : '*Collections-Copying' }
Object >> split: aSequence [

	^ aSequence splitWhere: [ :each | each = self ]
]
