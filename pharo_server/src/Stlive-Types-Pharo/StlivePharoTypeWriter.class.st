"
I copy the bytecodes of one method or block, with StlivePharoTypeSites before some of them. A site leaves the stack as it was and needs no temporary, so a frame can go back to the original between any two instructions.
"
Class {
	#name : 'StlivePharoTypeWriter',
	#superclass : 'Object',
	#instVars : [
		'watch',
		'codes',
		'code',
		'number',
		'instructions',
		'out'
	],
	#category : 'Stlive-Types-Pharo',
	#package : 'Stlive-Types-Pharo'
}

{ #category : 'listing' }
StlivePharoTypeWriter class >> codesOf: aMethod [
	"The method, and then its blocks but the clean ones, which are literals that live on."

	| found next |
	found := OrderedCollection with: aMethod.
	next := 1.
	[ next <= found size ] whileTrue: [
		| each |
		each := found at: next.
		1 to: each numLiterals - each literalsToSkip do: [ :index |
			(thisContext objectClass: (each literalAt: index)) == CompiledBlock ifTrue: [ found addLast: (each literalAt: index) ] ].
		next := next + 1 ].
	^ found
]

{ #category : 'instance creation' }
StlivePharoTypeWriter class >> copyOf: aMethod for: aWatchedMethod [
	"nil if it cannot be watched. Code that collects pragmas keeps their methods."

	| codes writer |
	(aMethod class == CompiledMethod and: [ (StliveCompiler current isPrimitive: aMethod) not ]) ifFalse: [ ^ nil ].
	codes := self codesOf: aMethod.
	writer := self new setWatch: aWatchedMethod codes: codes code: aMethod.
	(StlivePharoExposure reflects: aWatchedMethod original) ifTrue: [ ^ writer tripwire ].
	^ aMethod pragmas ifEmpty: [ writer result ] ifNotEmpty: [ nil ]
]

{ #category : 'private' }
StlivePharoTypeWriter >> copyBlockMadeAt: anIndex [
	"Answer its copy, or nil if it stays the original."

	| literal |
	(StlivePharoExposure isPassingAt: anIndex among: instructions in: code) ifFalse: [ ^ nil ].
	literal := (instructions at: anIndex) blockLiteral.
	(codes identityIncludes: (code literalAt: literal)) ifFalse: [ ^ nil ].
	^ (self class new setWatch: watch codes: codes code: (code literalAt: literal)) result ifNotNil: [ :copy | out literals at: literal put: copy ]
]

{ #category : 'private' }
StlivePharoTypeWriter >> isVariableOrSend: anInstruction [
	"The JIT takes a constant on top of the stack for one that it has not pushed yet, and a site would push it."

	| opcode |
	opcode := anInstruction opcode.
	^ opcode < 32 or: [ (opcode between: 64 and: 76) or: [ anInstruction isSend or: [ #( 226 227 229 251 ) includes: opcode ] ] ]
]

{ #category : 'private' }
StlivePharoTypeWriter >> put: aKind index: anInteger before: anInstruction [

	| site |
	site := StlivePharoTypeSite for: watch code: number offset: code endPC - anInstruction pc kind: aKind index: anInteger pc: anInstruction pc.
	out pushNew: (watch addSite: site); putByte: 121; putByte: 216
]

{ #category : 'private' }
StlivePharoTypeWriter >> putSiteBefore: anInstruction after: aPrevious [
	"A mark's instructions come before the original's, and get none."

	| opcode |
	opcode := anInstruction opcode.
	(opcode between: 88 and: 92) ifTrue: [ ^ self put: #result index: opcode - 87 \\ 5 before: anInstruction ].
	(aPrevious isNil or: [ number = 1 and: [ code endPC - anInstruction pc > (watch original endPC - watch original initialPC) ] ]) ifTrue: [ ^ self ].
	((opcode between: 200 and: 215) or: [ (opcode between: 240 and: 242) or: [ opcode = 253 ] ]) ifTrue: [
		^ self put: #assigned index: 0 before: anInstruction ].
	((opcode between: 243 and: 245) or: [ opcode = 252 ]) ifTrue: [
		^ (self isVariableOrSend: aPrevious) ifTrue: [ self put: #assigned index: 0 before: anInstruction ] ].
	(anInstruction isSend and: [ opcode ~= 235 and: [ anInstruction isOperator not or: [ self isVariableOrSend: aPrevious ] ] ]) ifTrue: [
		self put: #receiver index: anInstruction stackEffect negated before: anInstruction ]
]

{ #category : 'writing' }
StlivePharoTypeWriter >> result [
	"nil if the code is too large."

	| blocks escapes copy |
	blocks := OrderedCollection new.
	escapes := false.
	code isCompiledMethod ifTrue: [ self put: #self index: 0 before: instructions first ].
	1 to: code numArgs do: [ :index | self put: #argument index: index before: instructions first ].
	copy := self writeWithSites: [ :each :index |
		        escapes ifTrue: [ self put: #escape index: 0 before: each ].
		        self putSiteBefore: each after: (index > 1 ifTrue: [ instructions at: index - 1 ]).
		        escapes := each blockLiteral notNil and: [ (blocks add: (self copyBlockMadeAt: index)) isNil ] ].
	copy ifNotNil: [ blocks do: [ :each | each ifNotNil: [ each outerCode: copy ] ] ].
	^ copy
]

{ #category : 'private' }
StlivePharoTypeWriter >> setWatch: aWatchedMethod codes: someCodes code: aCompiledCode [
	"A quick method has ordinary instructions after its primitive."

	| pc end |
	watch := aWatchedMethod.
	codes := someCodes.
	code := aCompiledCode.
	number := codes identityIndexOf: code.
	out := StlivePharoCodeWriter on: code.
	instructions := OrderedCollection new.
	pc := code initialPC + (code primitive > 0 ifTrue: [ 3 ] ifFalse: [ 0 ]).
	end := code endPC.
	[ pc <= end ] whileTrue: [ pc := (instructions addLast: (StlivePharoBytecode in: code at: pc)) nextPc ]
]

{ #category : 'writing' }
StlivePharoTypeWriter >> tripwire [
	"A frame can go back only with something on its stack, which it has after its first instruction."

	^ self writeWithSites: [ :each :index | index = 2 ifTrue: [ self put: #reflect index: 0 before: each ] ]
]

{ #category : 'private' }
StlivePharoTypeWriter >> writeWithSites: aBlock [
	"Every jump takes the long form. The JIT crashes on an unconditional one that follows a comparison, so a push and a pop come before that."

	| first starts jumps copy |
	first := code initialPC - 1.
	starts := Array new: code endPC - first.
	jumps := OrderedCollection new.
	instructions withIndexDo: [ :each :index |
		out basePc: each pc.
		starts at: each pc - first put: out position.
		aBlock value: each value: index.
		each jumpTarget ifNil: [ out put: each bytes ] ifNotNil: [ :target |
			each jumpKind = 0 ifTrue: [ out put: #( 79 216 ) ].
			out put: { 225. 0. 237 + each jumpKind. 0 }.
			jumps add: out position -> target ] ].
	out position > 32000 ifTrue: [ ^ nil ].
	copy := (out resultOn: (StlivePharoBaseCode on: code) temps: code numTemps depth: 17 keepsPrimitive: false) ifNil: [ ^ nil ].
	jumps do: [ :each |
		| distance |
		distance := (starts at: each value - first) - each key.
		copy at: copy initialPC + each key - 3 put: distance // 256 \\ 256.
		copy at: copy initialPC + each key - 1 put: distance \\ 256 ].
	^ copy
]
