"
I map Pharo's bytecodes to source ranges, through the compiler's syntax trees.
"
Class {
	#name : 'StlivePharoSource',
	#superclass : 'Object',
	#category : 'Stlive-Server-Pharo',
	#package : 'Stlive-Server-Pharo'
}

{ #category : 'mapping' }
StlivePharoSource class >> codeMapOf: aCompiledCode [

	| map pc seen scope |
	(StlivePharoPcMap of: aCompiledCode) ifNotNil: [ :pcMap | ^ pcMap codeMapOf: aCompiledCode ].
	map := StliveCodeMap new.
	seen := IdentitySet new.
	scope := self nodeOf: aCompiledCode.
	pc := aCompiledCode initialPC.
	[ pc <= aCompiledCode endPC ] whileTrue: [
		| instruction node |
		instruction := StlivePharoInstruction in: aCompiledCode at: pc.
		node := self nodeAt: instruction nextPc - 1 in: aCompiledCode.
		"A script's last statement, if it is a literal, is compiled as part of the method's return."
		(node == scope and: [ aCompiledCode isCompiledMethod and: [ aCompiledCode isDoIt and: [ instruction nextPc >= aCompiledCode endPC ] ] ])
			ifTrue: [ scope body statements ifNotEmpty: [ :all | node := all last ] ].
		"All of a constant block's code is mapped to the block."
		(node == scope and: [ scope isBlock and: [ scope isConstant ] ]) ifTrue: [ scope statements ifNotEmpty: [ :all | node := all first ] ].
		"Pharo gives the first byte, unless a node has it, to a jump that it has optimised away, however far on that is."
		(pc = aCompiledCode initialPC and: [ (self isInProbe: node) not ]) ifTrue: [
			scope body statements ifNotEmpty: [ :all | node start > all first stop ifTrue: [ node := all first ] ] ].
		(self isInProbe: node) ifFalse: [
			(self statementsAround: node within: scope) reverseDo: [ :each |
				(seen includes: each) ifFalse: [ map statementAt: pc put: (self rangeOfNode: (seen add: each)) ] ].
			(instruction selector notNil and: [ node isMessage and: [ node selector == instruction selector ] ]) ifTrue: [
				map sendAt: pc put: node selector range: (self rangeOfSend: node) ] ].
		pc := instruction nextPc ].
	^ map
]

{ #category : 'private' }
StlivePharoSource class >> executedPcOf: aContext [
	"Where a block's last instruction cannot return, the virtual machine leaves it a pc that is before its first."

	^ (aContext pc notNil and: [ aContext pc < aContext startpc ]) ifTrue: [ aContext compiledCode endPC ] ifFalse: [ aContext executedPC ]
]

{ #category : 'private' }
StlivePharoSource class >> isInProbe: aNode [

	| node |
	node := aNode.
	[ node isNil ] whileFalse: [
		(node hasProperty: #hook) ifTrue: [ ^ true ].
		node := node parent ].
	^ false
]

{ #category : 'mapping' }
StlivePharoSource class >> nodeAt: aPc in: aCompiledCode [
	"Pharo 12 does not look for a map in a method's properties."

	^ (StlivePharoMarkedMethod markIn: aCompiledCode)
		  ifNil: [ aCompiledCode sourceNodeForPC: aPc ]
		  ifNotNil: [ (aCompiledCode propertyAt: #stliveBeneath) nodeForPC: aPc ]
]

{ #category : 'mapping' }
StlivePharoSource class >> nodeOf: aCompiledCode [
	"For a clean block that its method returns, Pharo answers the return."

	| node |
	StlivePharoCompiledNames keepTreeRightFor: aCompiledCode.
	node := aCompiledCode sourceNode.
	^ node isReturn ifTrue: [ node value ] ifFalse: [ node ]
]

{ #category : 'mapping' }
StlivePharoSource class >> rangeOf: aContext [

	| node |
	node := [ StlivePharoCompiledNames keepTreeRightFor: aContext compiledCode. self nodeAt: (self executedPcOf: aContext) in: aContext compiledCode ] on: Error do: [ ^ 1 to: 1 ].
	[ self isInProbe: node ] whileTrue: [ node := node parent ].
	node isMessage ifTrue: [ ^ self rangeOfSend: node ].
	^ node isMethod ifTrue: [ 1 to: 1 ] ifFalse: [ self rangeOfNode: node ]
]

{ #category : 'private' }
StlivePharoSource class >> rangeOfNode: aNode [

	^ aNode start to: (aNode stop max: aNode start)
]

{ #category : 'private' }
StlivePharoSource class >> rangeOfSend: aMessageNode [
	"From the selector on: the receiver may begin lines earlier."

	^ aMessageNode keywordsPositions first to: aMessageNode stopWithoutParentheses
]

{ #category : 'private' }
StlivePharoSource class >> statementsAround: aNode within: aMethodOrBlockNode [
	"Innermost first."

	| statements node |
	statements := OrderedCollection new.
	node := aNode.
	[ node == aMethodOrBlockNode or: [ node parent isNil ] ] whileFalse: [
		(node parent isSequence and: [ node parent statements identityIncludes: node ]) ifTrue: [ statements add: node ].
		node := node parent ].
	^ statements
]

{ #category : 'mapping' }
StlivePharoSource class >> statementsIn: aTree [

	| statements |
	statements := OrderedCollection new.
	aTree nodesDo: [ :each | each isSequence ifTrue: [ statements addAll: each statements ] ].
	^ statements asArray sorted: [ :a :b | a start <= b start ]
]
