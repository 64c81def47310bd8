Extension { #name : 'BlockClosure' }

{ #category : '*Collections-Copying' }
BlockClosure >> split: aSequence [

	^ aSequence splitWhere: self
]
