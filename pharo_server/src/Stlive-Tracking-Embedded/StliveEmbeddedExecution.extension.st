Extension { #name : 'StliveEmbeddedExecution' }

{ #category : '*Stlive-Tracking-Embedded' }
StliveEmbeddedExecution >> partsOf: anObject do: aBlock [

	| class |
	class := self classOf: anObject.
	(class includesBehavior: BlockClosure) ifTrue: [
		aBlock value: anObject compiledBlock; value: anObject receiver.
		^ anObject outerContext tempNames do: [ :each | aBlock value: (anObject outerContext tempNamed: each) ] ].
	class allInstVarNames do: [ :each | aBlock value: (self slotNamed: each of: anObject) ].
	class isVariable ifTrue: [ 1 to: anObject basicSize do: [ :index | aBlock value: (anObject basicAt: index) ] ]
]
