Extension { #name : 'StlivePharoCompiler' }

{ #category : '*Stlive-Browse-Pharo' }
StlivePharoCompiler >> does: aMethod assignTo: aName [

	^ (aMethod methodClass compiler source: aMethod sourceCode; parse) allChildren anySatisfy: [ :each |
		  each isAssignment and: [ each variable name = aName ] ]
]

{ #category : '*Stlive-Browse-Pharo' }
StlivePharoCompiler >> does: aMethod useSlotNamed: aName [
	"The probes of a breakpoint move no slot."

	^ aMethod accessesSlot: (aMethod methodClass slotNamed: aName)
]

{ #category : '*Stlive-Browse-Pharo' }
StlivePharoCompiler >> otherGlobalNames [

	^ StlivePharoGlobals current otherNames select: [ :each | Smalltalk globals includesKey: each ]
]

{ #category : '*Stlive-Browse-Pharo' }
StlivePharoCompiler >> symbolsIn: aMethod [

	^ Array streamContents: [ :found |
		  aMethod withAllNestedLiteralsDo: [ :literal |
			  (literal isArray ifTrue: [ literal ] ifFalse: [ { literal } ]) do: [ :each | each isSymbol ifTrue: [ found nextPut: each ] ] ] ]
]

{ #category : '*Stlive-Browse-Pharo' }
StlivePharoCompiler >> testForSending: aSelector [

	| index |
	index := Smalltalk specialSelectorIndexOrNil: aSelector.
	^ [ :method | method hasSelector: aSelector specialSelectorIndex: index ]
]
