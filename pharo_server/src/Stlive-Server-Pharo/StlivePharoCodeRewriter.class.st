"
I make a copy of one compiled method or block that uses other slots, and say which pcs correspond. I work on bytecodes, so I need no source and keep every literal and probe.
"
Class {
	#name : 'StlivePharoCodeRewriter',
	#superclass : 'Object',
	#instVars : [
		'code',
		'instructions',
		'literals',
		'addedCount',
		'isChanged',
		'result'
	],
	#category : 'Stlive-Server-Pharo',
	#package : 'Stlive-Server-Pharo'
}

{ #category : 'instance creation' }
StlivePharoCodeRewriter class >> on: aCompiledCode [

	^ self new setCode: aCompiledCode
]

{ #category : 'rewriting' }
StlivePharoCodeRewriter >> checkSuperSendsWith: aBlock [
	"aBlock answers a StlivePharoSuperCheck for a selector. A block pushes its class for such a send, and the JIT needs those two instructions side by side."

	instructions withIndexDo: [ :each :index |
		each selectorSentToSuper ifNotNil: [ :literal |
			| first |
			first := each takesClassFromStack ifTrue: [ instructions at: index - 1 ] ifFalse: [ each ].
			first replaceBy: (self send: #check: withReceiverTo: (aBlock value: (literals at: literal))) , StlivePharoBytecode pop , first bytes ] ]
]

{ #category : 'private' }
StlivePharoCodeRewriter >> header [
	"A quick return may have gone, and an access by name needs more stack."

	| header |
	header := code header + addedCount.
	(instructions first isQuickReturn and: [ instructions first bytes isEmpty ]) ifTrue: [ header := header - 16r10000 ].
	^ addedCount = 0 ifTrue: [ header ] ifFalse: [ header bitOr: 16r20000 ]
]

{ #category : 'private' }
StlivePharoCodeRewriter >> indexOfLiteral: anObject [
	"The last literals of compiled code have fixed meanings, so new ones go before them."

	| last |
	last := literals size - (code isCompiledMethod ifTrue: [ 2 ] ifFalse: [ 1 ]).
	1 to: last do: [ :index | (literals at: index) == anObject ifTrue: [ ^ index ] ].
	literals add: anObject afterIndex: last.
	addedCount := addedCount + 1.
	^ last + 1
]

{ #category : 'private' }
StlivePharoCodeRewriter >> is: anInstruction sendOf: aSelector [

	^ anInstruction selectorSent notNil and: [ (literals at: anInstruction selectorSent) == aSelector ]
]

{ #category : 'testing' }
StlivePharoCodeRewriter >> isChanged [

	^ isChanged or: [ instructions anySatisfy: [ :each | each isReplaced ] ]
]

{ #category : 'private' }
StlivePharoCodeRewriter >> namedAccessAround: anIndex [
	"The instructions that #useNamedSlot:for: made, if the one at anIndex pushes its literal; or nil."

	| before after |
	after := instructions copyFrom: anIndex + 1 to: (anIndex + 2 min: instructions size).
	(after size = 2 and: [ after first bytes = StlivePharoBytecode pushReceiver and: [ self is: after last sendOf: #read: ] ]) ifTrue: [
		^ instructions copyFrom: anIndex to: anIndex + 2 ].
	before := instructions copyFrom: (anIndex - 2 max: 1) to: anIndex - 1.
	^ ((before flatCollect: [ :each | each bytes ]) = StlivePharoBytecode pairWithReceiver and: [ self is: after first sendOf: #in: ])
		  ifTrue: [ instructions copyFrom: anIndex - 2 to: anIndex + 1 ]
]

{ #category : 'pcs' }
StlivePharoCodeRewriter >> newAndOldPcsDo: aBlock [
	"For each byte of the result."

	instructions do: [ :each | 0 to: each bytes size - 1 do: [ :offset | aBlock value: each newPc + offset value: (each oldPcAt: offset) ] ]
]

{ #category : 'pcs' }
StlivePharoCodeRewriter >> newPcFor: anOldPc [

	| low high |
	anOldPc >= instructions last nextPc ifTrue: [ ^ instructions last newPc + instructions last bytes size ].
	low := 1.
	high := instructions size.
	[ low < high ] whileTrue: [
		| middle |
		middle := low + high // 2.
		(instructions at: middle) nextPc > anOldPc ifTrue: [ high := middle ] ifFalse: [ low := middle + 1 ] ].
	^ (instructions at: low) newPc
]

{ #category : 'private' }
StlivePharoCodeRewriter >> place [
	"A jump that grows may make others grow."

	| hasGrown |
	[
	instructions inject: code initialPC + (addedCount * Smalltalk wordSize) into: [ :pc :each |
		each newPc: pc.
		pc + each bytes size ].
	hasGrown := false.
	instructions do: [ :each |
		each jumpTarget ifNotNil: [ :target | hasGrown := (each jumpBy: (self newPcFor: target) - each newPc - each bytes size) | hasGrown ] ].
	hasGrown ] whileTrue
]

{ #category : 'rewriting' }
StlivePharoCodeRewriter >> replaceSlotLiteralsWith: aBlock [
	"A special slot may be a literal, which then does the access itself."

	literals withIndexDo: [ :each :index |
		((thisContext objectClass: each) includesBehavior: IndexedSlot) ifTrue: [
			literals at: index put: (aBlock value: each).
			isChanged := isChanged or: [ (literals at: index) ~~ each ] ] ]
]

{ #category : 'rewriting' }
StlivePharoCodeRewriter >> replaceSlotsWith: aBlock [
	"From a position, aBlock answers a new one or a StlivePharoNamedSlot."

	instructions do: [ :each |
		(each isReplaced ifFalse: [ each slotIndex ]) ifNotNil: [ :index |
			| target |
			target := aBlock value: index.
			target = index ifFalse: [ target isInteger ifTrue: [ each moveToSlot: target ] ifFalse: [ self useNamedSlot: target for: each ] ] ] ]
]

{ #category : 'rewriting' }
StlivePharoCodeRewriter >> restorePositionsWith: aBlock avoiding: somePcs [
	"From a StlivePharoNamedSlot, aBlock answers a position or nil. An access stays by name if a context at one of somePcs is in the middle of it."

	instructions withIndexDo: [ :each :index |
		(each literalPushed notNil and: [ (thisContext objectClass: (literals at: each literalPushed)) == StlivePharoNamedSlot ]) ifTrue: [
			| position group |
			position := aBlock value: (literals at: each literalPushed).
			group := position ifNotNil: [ self namedAccessAround: index ].
			(group notNil and: [ somePcs noneSatisfy: [ :pc | pc > group first pc and: [ pc < group last nextPc ] ] ]) ifTrue: [
				group do: [ :part | part replaceBy: #(  ) ].
				group first replaceBy: (StlivePharoBytecode long: (group first == each ifTrue: [ 226 ] ifFalse: [ 243 ]) index: position - 1) ] ] ]
]

{ #category : 'accessing' }
StlivePharoCodeRewriter >> result [
	"Its inner blocks and its outer code are still the old ones."

	| trailerSize |
	result ifNotNil: [ ^ result ].
	self place.
	trailerSize := code size - code endPC.
	result := code class basicNew: (self newPcFor: code endPC + 1) - instructions first newPc + trailerSize header: self header.
	"Pinning moves it to old space. With methods forwarded to young objects, VM 10.3 was seen to lose keys of weak dictionaries and crash."
	result pinInMemory; unpinInMemory.
	literals withIndexDo: [ :each :index | result literalAt: index put: each ].
	instructions do: [ :each | each bytes withIndexDo: [ :byte :index | result at: each newPc + index - 1 put: byte ] ].
	0 to: trailerSize - 1 do: [ :offset | result at: result size - offset put: (code at: code size - offset) ].
	^ result
]

{ #category : 'private' }
StlivePharoCodeRewriter >> send: aSelector withReceiverTo: anObject [

	^ (StlivePharoBytecode pushLiteral: (self indexOfLiteral: anObject)) , StlivePharoBytecode pushReceiver
	  , (StlivePharoBytecode sendWithOneArgument: (self indexOfLiteral: aSelector))
]

{ #category : 'initialization' }
StlivePharoCodeRewriter >> setCode: aCompiledCode [

	| pc |
	code := aCompiledCode.
	literals := (1 to: code numLiterals) collect: [ :index | code literalAt: index ] as: OrderedCollection.
	addedCount := 0.
	isChanged := false.
	pc := code initialPC.
	instructions := Array streamContents: [ :stream |
		                [ pc <= code endPC ] whileTrue: [ pc := (stream nextPut: (StlivePharoBytecode in: code at: pc)) nextPc ] ]
]

{ #category : 'private' }
StlivePharoCodeRewriter >> useNamedSlot: aNamedSlot for: anInstruction [

	anInstruction isQuickReturn ifTrue: [ ^ anInstruction replaceBy: #(  ) ].
	anInstruction isStore ifFalse: [ ^ anInstruction replaceBy: (self send: #read: withReceiverTo: aNamedSlot) ].
	anInstruction replaceBy: StlivePharoBytecode pairWithReceiver , (StlivePharoBytecode pushLiteral: (self indexOfLiteral: aNamedSlot))
		, (StlivePharoBytecode sendWithOneArgument: (self indexOfLiteral: #in:))
		, (anInstruction isPoppingStore ifTrue: [ StlivePharoBytecode pop ] ifFalse: [ #(  ) ])
]
