Extension { #name : 'Object' }

{ #category : '*Collections-Sequenceable' }
Object >> asLink [

	^ ValueLink value: self
]
