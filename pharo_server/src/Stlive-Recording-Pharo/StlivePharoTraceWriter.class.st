"
I rewrite the bytecodes of one method or block so that they report to a recorder. That takes a tenth of the time of compiling it, and needs no source.

Without the source I cannot tell where statements begin, so I report each place at which one may: the start, each target of a jump, and what follows a pop or a branch. Such a report comes first in its instruction, and that of a send's result last. So wherever a debugger stops, the event of that place is still to come.
"
Class {
	#name : 'StlivePharoTraceWriter',
	#superclass : 'Object',
	#instVars : [
		'tracer',
		'code',
		'method',
		'copiedCount',
		'out',
		'instructions',
		'base',
		'recorded',
		'temps',
		'longJumps'
	],
	#category : 'Stlive-Recording-Pharo',
	#package : 'Stlive-Recording-Pharo'
}

{ #category : 'instance creation' }
StlivePharoTraceWriter class >> for: aTracer code: aCompiledCode in: aMethod copied: aCount [

	^ self new setTracer: aTracer code: aCompiledCode method: aMethod copied: aCount
]

{ #category : 'private' }
StlivePharoTraceWriter >> besideTop: aBlock [
	"Take the top of the stack into the one temporary that I add, for aBlock's report. It must not stay beneath a send: the JIT takes a constant on top for one that it has not pushed yet, and would lose count."

	out putByte: 242; putByte: temps - 1.
	aBlock value.
	out pushTemp: temps
]

{ #category : 'private' }
StlivePharoTraceWriter >> countingInstructions [
	"The first of the test and of the increment of each inlined #to:do:, which begin no statement. A loop that is written out compiles to the same, so the source must have none."

	| found |
	found := IdentitySet new.
	instructions withIndexDo: [ :each :index |
		(index > 4 and: [ each jumpTarget notNil and: [ each jumpTarget <= each pc and: [ (instructions at: index - 2) isOperator ] ] ]) ifTrue: [
			| counter test |
			counter := (instructions at: index - 1) storedTemp.
			test := instructions detect: [ :other | other pc = each jumpTarget ].
			(counter notNil and: [ (instructions at: index - 4) pushedTemp = counter and: [ test pushedTemp = counter ] ]) ifTrue: [
				found add: test; add: (instructions at: index - 4) ] ] ].
	^ (found notEmpty and: [ #( 'while' 'repeat' ) anySatisfy: [ :each | method sourceCode includesSubstring: each ] ]) ifTrue: [ #(  ) ] ifFalse: [ found ]
]

{ #category : 'private' }
StlivePharoTraceWriter >> depth [
	"Of the stack, at most, with the reports."

	| depth deepest atTargets |
	depth := deepest := 0.
	atTargets := Dictionary new.
	instructions do: [ :each |
		depth := (atTargets at: each pc ifAbsent: [ depth ]) + each stackEffect.
		deepest := deepest max: depth.
		each jumpTarget ifNotNil: [ :target | atTargets at: target put: depth ] ].
	^ deepest + 4 max: 7
]

{ #category : 'testing' }
StlivePharoTraceWriter >> hasRoom [
	"Not if my temporary would take the place of a primitive's error code."

	^ temps = code numTemps or: [ (StliveCompiler current isPrimitive: method) not or: [ code isCompiledBlock or: [ instructions second opcode ~= 245 ] ] ]
]

{ #category : 'private' }
StlivePharoTraceWriter >> lengthenAmong: someJumps [
	"Answer whether any needs the long form, and does not have it."

	| short |
	short := someJumps select: [ :each | each third > 255 and: [ (longJumps includes: each first) not ] ].
	short do: [ :each | longJumps add: each first ].
	^ short notEmpty
]

{ #category : 'private' }
StlivePharoTraceWriter >> putJump: anInstruction [
	"The JIT looks ahead from a comparison through jumps, and crashes on an unconditional one that has a prefix. So a push and a pop come before that."

	(longJumps includes: anInstruction) ifTrue: [ out put: (anInstruction jumpKind = 0 ifTrue: [ #( 79 216 225 0 ) ] ifFalse: [ #( 225 0 ) ]) ].
	out putByte: 237 + anInstruction jumpKind; putByte: 0
]

{ #category : 'private' }
StlivePharoTraceWriter >> report: aSelector kind: aKind at: anInstruction index: anIndex value: aBlock [
	"aBlock pushes the value."

	out pushShared: tracer recorder; pushNew: (self site: aKind at: anInstruction index: anIndex); putByte: 82.
	aBlock value.
	out send: aSelector; putByte: 216
]

{ #category : 'private' }
StlivePharoTraceWriter >> reportChange: aSite by: aBlock [
	"aBlock pushes the object and what it holds."

	self besideTop: [
		out pushShared: tracer recorder; pushNew: aSite.
		aBlock value.
		out send: (tracer isForApplication ifTrue: [ #changeOwn:in:old: ] ifFalse: [ #change:in:old: ]); putByte: 216 ]
]

{ #category : 'private' }
StlivePharoTraceWriter >> reportChangeBy: anInstruction [

	| opcode index |
	opcode := anInstruction opcode.
	anInstruction isStore ifTrue: [
		index := anInstruction slotIndex.
		^ self
			  reportChange: ((self site: #slot at: anInstruction index: index) name: (tracer nameOfSlot: index in: method))
			  by: [ out putByte: 76; put: 226 index: index - 1 ] ].
	(opcode = 241 or: [ opcode = 244 ]) ifTrue: [
		index := anInstruction operand.
		^ self reportChange: (self site: #slot at: anInstruction index: 2) by: [ out put: 228 index: index; put: 227 index: index ] ].
	((opcode = 252 or: [ opcode = 253 ]) and: [ recorded notNil ]) ifTrue: [
		index := anInstruction operand.
		self
			reportChange: (self site: #temp at: anInstruction index: index \\ 256 + 1)
			by: [ out pushTemp: index // 256 + 1; put: { 251. index \\ 256. index // 256 } ] ]
]

{ #category : 'private' }
StlivePharoTraceWriter >> reportEntry [

	| count |
	count := code numArgs + copiedCount.
	out pushShared: tracer recorder; pushNew: recorded entry; putByte: 82; putByte: 76.
	count > 3
		ifTrue: [ out pushShared: count; send: #enter:in:on:copying: ]
		ifFalse: [
			1 to: count do: [ :index | out pushTemp: index ].
			out send: (#( #enter:in:on: #enter:in:on:with: #enter:in:on:with:with: #enter:in:on:with:with:with: ) at: count + 1) ].
	out putByte: 216
]

{ #category : 'private' }
StlivePharoTraceWriter >> reportReturnBy: anInstruction [

	| opcode leaves report |
	opcode := anInstruction opcode.
	leaves := opcode <= 92 and: [ code isCompiledBlock ].
	report := [ :push |
	          self
		          report: (leaves ifTrue: [ #leave:in:value: ] ifFalse: [ #return:in:value: ])
		          kind: (leaves ifTrue: [ #leave ] ifFalse: [ #return ])
		          at: anInstruction
		          index: nil
		          value: push ].
	(#( 76 77 78 79 nil 79 nil ) at: opcode - 87)
		ifNil: [ self besideTop: [ report value: [ out pushTemp: temps ] ] ]
		ifNotNil: [ :pushOfConstant | report value: [ out putByte: pushOfConstant ] ]
]

{ #category : 'rewriting' }
StlivePharoTraceWriter >> result [
	"nil if the code is too large to take the reports."

	| inner jumps result |
	self hasRoom ifFalse: [ ^ nil ].
	inner := self rewriteBlocks ifNil: [ ^ nil ].
	longJumps := instructions select: [ :each | each jumpTarget notNil and: [ each jumpTarget <= each pc ] ].
	[
	out := StlivePharoCodeWriter on: code.
	inner keysAndValuesDo: [ :index :literal | out literals at: index put: literal ].
	jumps := self writeInstructions.
	self lengthenAmong: jumps ] whileTrue.
	out position > 32000 ifTrue: [ ^ nil ].
	result := (out resultOn: base temps: temps depth: self depth keepsPrimitive: recorded isNil) ifNil: [ ^ nil ].
	jumps do: [ :each |
		| end |
		end := result initialPC + each second.
		result at: end - 1 put: each third \\ 256.
		(longJumps includes: each first) ifTrue: [ result at: end - 3 put: each third // 256 \\ 256 ] ].
	inner do: [ :each | (each isBlock ifTrue: [ each compiledBlock ] ifFalse: [ each ]) outerCode: result ].
	^ result
]

{ #category : 'private' }
StlivePharoTraceWriter >> rewrite: anInstruction [

	self reportChangeBy: anInstruction.
	recorded ifNil: [ ^ out put: anInstruction bytes ].
	anInstruction returns ifTrue: [ self reportReturnBy: anInstruction ].
	anInstruction storedTemp ifNotNil: [ :index | ^ self rewrite: anInstruction storing: index ].
	"A cascade's receiver stays beneath reports, so it must be no constant either."
	anInstruction opcode = 83 ifTrue: [ self besideTop: [  ] ].
	out put: anInstruction bytes.
	anInstruction isSend ifFalse: [ ^ self ].
	self besideTop: [
		self
			report: (anInstruction isOperator ifTrue: [ #operator:in:value: ] ifFalse: [ #note:in:value: ])
			kind: #result
			at: anInstruction
			index: nil
			value: [ out pushTemp: temps ] ]
]

{ #category : 'private' }
StlivePharoTraceWriter >> rewrite: anInstruction storing: aTempIndex [

	out putByte: 242; putByte: aTempIndex - 1.
	self report: #assign:in:value: kind: #temp at: anInstruction index: aTempIndex value: [ out pushTemp: aTempIndex ].
	anInstruction mayEndStatement ifFalse: [ out pushTemp: aTempIndex ]
]

{ #category : 'private' }
StlivePharoTraceWriter >> rewriteBlocks [
	"Answer the literals that take their places, by index; or nil. A constant block becomes a clean one, or its code would never run."

	| copiedCounts found |
	copiedCounts := Dictionary new.
	instructions do: [ :each | each blockLiteral ifNotNil: [ :index | copiedCounts at: index put: each copiedCount ] ].
	found := Dictionary new.
	1 to: code numLiterals - code literalsToSkip do: [ :index |
		| class literal new |
		literal := code literalAt: index.
		class := StliveExecution current classOf: literal.
		((class includesBehavior: CompiledBlock) or: [ recorded notNil and: [ class includesBehavior: CleanBlockClosure ] ]) ifTrue: [
			new := (self class
				        for: tracer
				        code: (literal isBlock ifTrue: [ StlivePharoBlockTraps codeOf: literal ] ifFalse: [ literal ])
				        in: method
				        copied: (copiedCounts at: index ifAbsent: [ 0 ])) result ifNil: [ ^ nil ].
			found at: index put: (literal isBlock ifTrue: [ CleanBlockClosure compiledBlock: new ] ifFalse: [ new ]) ] ].
	recorded ifNotNil: [ recorded setBase: base hasBlocks: found notEmpty ].
	^ found
]

{ #category : 'initialization' }
StlivePharoTraceWriter >> setTracer: aTracer code: aCompiledCode method: aMethod copied: aCount [
	"A primitive's frame has no entry to report. A quick method has ordinary instructions after its primitive."

	| pc |
	tracer := aTracer.
	code := aCompiledCode.
	method := aMethod.
	copiedCount := aCount.
	base := StlivePharoBaseCode on: code.
	temps := (code numTemps max: code numArgs) + 1.
	pc := code initialPC.
	(tracer reportsCalls and: [ (StliveCompiler current isPrimitive: method) not ]) ifTrue: [
		recorded := StlivePharoRecordedCode on: code in: method variableCount: temps - 1.
		code primitive > 0 ifTrue: [ pc := pc + 3 ] ].
	instructions := OrderedCollection new.
	[ pc <= code endPC ] whileTrue: [ pc := (instructions addLast: (StlivePharoBytecode in: code at: pc)) nextPc ].
	"The virtual machine puts a primitive's error code into the last temporary."
	(code primitive > 0 and: [ recorded isNil and: [ instructions noneSatisfy: [ :each | each isStore or: [ #( 241 244 ) includes: each opcode ] ] ] ])
		ifTrue: [ temps := code numTemps ]
]

{ #category : 'private' }
StlivePharoTraceWriter >> site: aKind at: anInstruction index: anIndex [

	^ StliveSite kind: aKind code: recorded pc: anInstruction pc index: anIndex
]

{ #category : 'private' }
StlivePharoTraceWriter >> writeInstructions [
	"Answer the jumps: each instruction, where it ends, and its distance, which is still to be filled in."

	| targets counting starts jumps mayBegin |
	targets := Set new.
	instructions do: [ :each | each jumpTarget ifNotNil: [ :target | targets add: target ] ].
	starts := Dictionary new.
	jumps := OrderedCollection new.
	recorded ifNotNil: [
		counting := self countingInstructions.
		self reportEntry ].
	mayBegin := true.
	instructions do: [ :each |
		out basePc: each pc.
		(targets includes: each pc) ifTrue: [
			starts at: each pc put: out position.
			mayBegin := true ].
		(mayBegin and: [ recorded notNil and: [ each jumpTarget isNil ] ]) ifTrue: [
			self
				report: ((counting includes: each) ifTrue: [ #operator:in:value: ] ifFalse: [ #note:in:value: ])
				kind: #reach
				at: each
				index: nil
				value: [ out putByte: 79 ] ].
		each jumpTarget
			ifNil: [ self rewrite: each ]
			ifNotNil: [
				self putJump: each.
				jumps add: each -> out position ].
		mayBegin := each mayEndStatement ].
	^ jumps collect: [ :each | { each key. each value. (starts at: each key jumpTarget) - each value } ]
]
