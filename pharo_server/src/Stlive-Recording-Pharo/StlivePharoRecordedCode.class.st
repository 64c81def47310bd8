"
I find what pcs mean in the syntax tree of my StlivePharoBaseCode.
"
Class {
	#name : 'StlivePharoRecordedCode',
	#superclass : 'StliveRecordedCode',
	#instVars : [
		'base'
	],
	#category : 'Stlive-Recording-Pharo',
	#package : 'Stlive-Recording-Pharo'
}

{ #category : 'accessing' }
StlivePharoRecordedCode >> base [

	^ base
]

{ #category : 'private' }
StlivePharoRecordedCode >> newCodeMap [

	^ base codeMap
]

{ #category : 'private' }
StlivePharoRecordedCode >> newVariablesAt: aPc [
	"The compiler gives a constant block's arguments no index."

	| node scope |
	node := base nodeAt: aPc.
	scope := ((node isBlock and: [ node ~~ base node ]) ifTrue: [ node parent ] ifFalse: [ node ]) methodOrBlockNode scope.
	^ scope allTempNames asArray collect: [ :name |
		  [ self variableNamed: name in: scope ]
			  on: Error
			  do: [ StliveVariable named: name depth: 0 index: (base node argumentNames indexOf: name ifAbsent: [ nil ]) vectorIndex: nil ] ]
]

{ #category : 'private' }
StlivePharoRecordedCode >> outline [

	^ self outlineOf: base node methodNode
]

{ #category : 'private' }
StlivePharoRecordedCode >> outlineOf: aNode [

	| all |
	all := [ :nodes | nodes asArray collect: [ :each | self outlineOf: each ] ].
	(aNode isMethod or: [ aNode isBlock ]) ifTrue: [
		^ { aNode isMethod ifTrue: [ #method ] ifFalse: [ #block ]. aNode start. aNode stop.
			  aNode argumentNames asArray collect: [ :each | each asString ]. all value: aNode statements } ].
	aNode isMessage ifTrue: [
		^ { #send. aNode keywordsPositions first. aNode stopWithoutParentheses. aNode selector.
			  all value: { aNode receiver } , aNode arguments asArray } ].
	aNode isCascade ifTrue: [ ^ { #cascade. aNode start. aNode stop. nil. all value: aNode messages } ].
	aNode isAssignment ifTrue: [ ^ { #assignment. aNode start. aNode stop. aNode variable name asString. all value: { aNode value } } ].
	aNode isReturn ifTrue: [ ^ { #return. aNode start. aNode stop. nil. all value: { aNode value } } ].
	aNode isDynamicArray ifTrue: [ ^ { #array. aNode start. aNode stop. nil. all value: aNode statements } ].
	aNode isVariable ifTrue: [ ^ { #variable. aNode start. aNode stop. aNode name asString. #(  ) } ].
	^ { #literal. aNode start. aNode stop. (aNode isLiteralNode and: [ aNode isLiteralArray not ]) ifTrue: [ aNode value ]. #(  ) }
]

{ #category : 'source' }
StlivePharoRecordedCode >> range [

	^ StlivePharoSource rangeOfNode: base node
]

{ #category : 'source' }
StlivePharoRecordedCode >> rangeAt: aPc [

	| node |
	node := base nodeAt: aPc.
	[ StlivePharoSource isInProbe: node ] whileTrue: [ node := node parent ].
	node isMessage ifTrue: [ ^ StlivePharoSource rangeOfSend: node ].
	node isSequence ifTrue: [ node := node parent ].
	^ node == base node ifTrue: [ node stop to: node stop ] ifFalse: [ StlivePharoSource rangeOfNode: node ]
]

{ #category : 'initialization' }
StlivePharoRecordedCode >> setBase: aBaseCode hasBlocks: aBoolean [

	base := aBaseCode.
	keepsContexts := aBoolean or: [ self isBlock ]
]

{ #category : 'private' }
StlivePharoRecordedCode >> variableNamed: aName in: aScope [

	| variable vectorIndex depth scope |
	variable := aScope lookupVar: aName.
	variable isTempVectorTemp ifTrue: [
		vectorIndex := variable index.
		variable := aScope lookupVar: variable vectorName ].
	depth := 0.
	scope := aScope outerNotOptimizedScope.
	[ scope == variable scope outerNotOptimizedScope ] whileFalse: [
		depth := depth + 1.
		scope := scope outerScope outerNotOptimizedScope ].
	^ StliveVariable named: aName depth: depth index: variable index vectorIndex: vectorIndex
]

{ #category : 'variables' }
StlivePharoRecordedCode >> variablesOf: anActivation [

	^ anActivation
]
