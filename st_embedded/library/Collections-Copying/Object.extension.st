Extension { #name : 'Object' }

{ #category : '*Collections-Copying' }
Object >> split: aSequence [

	^ aSequence splitWhere: [ :each | each = self ]
]
