Extension { #name : 'StliveEmbeddedPlatform' }

{ #category : '*Stlive-Browse-Embedded' }
StliveEmbeddedPlatform >> does: aMethod useBinding: aBinding [

	^ aMethod refersToLiteral: aBinding
]

{ #category : '*Stlive-Browse-Embedded' }
StliveEmbeddedPlatform >> does: aMethod useSlotNamed: aName [

	^ (aMethod readsSlotNamed: aName) or: [ aMethod writesSlotNamed: aName ]
]

{ #category : '*Stlive-Browse-Embedded' }
StliveEmbeddedPlatform >> testForSending: aSelector [

	^ [ :method | method hasSelector: aSelector ]
]
