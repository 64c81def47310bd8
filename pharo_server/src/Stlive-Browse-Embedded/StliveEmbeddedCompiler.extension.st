Extension { #name : 'StliveEmbeddedCompiler' }

{ #category : '*Stlive-Browse-Embedded' }
StliveEmbeddedCompiler >> does: aMethod assignTo: aName [

	^ (aMethod variableReferences anySatisfy: [ :each | each last and: [ each first name = aName ] ]) or: [
		  (aMethod methodClass hasSlotNamed: aName) and: [ aMethod writesSlotNamed: aName ] ]
]

{ #category : '*Stlive-Browse-Embedded' }
StliveEmbeddedCompiler >> does: aMethod useSlotNamed: aName [

	^ (aMethod readsSlotNamed: aName) or: [ aMethod writesSlotNamed: aName ]
]

{ #category : '*Stlive-Browse-Embedded' }
StliveEmbeddedCompiler >> testForSending: aSelector [

	^ [ :method | method hasSelector: aSelector ]
]
