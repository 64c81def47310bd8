Extension { #name : 'StlivePharoCompiler' }

{ #category : '*Stlive-Browse-Pharo' }
StlivePharoCompiler >> does: aMethod useBinding: aBinding [

	^ aMethod refersToLiteral: aBinding
]

{ #category : '*Stlive-Browse-Pharo' }
StlivePharoCompiler >> does: aMethod useSlotNamed: aName [
	"The probes of a breakpoint move no slot."

	^ aMethod accessesSlot: (aMethod methodClass slotNamed: aName)
]

{ #category : '*Stlive-Browse-Pharo' }
StlivePharoCompiler >> testForSending: aSelector [

	| index |
	index := Smalltalk specialSelectorIndexOrNil: aSelector.
	^ [ :method | method hasSelector: aSelector specialSelectorIndex: index ]
]
