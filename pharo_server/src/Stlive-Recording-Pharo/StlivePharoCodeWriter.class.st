"
I write the bytecodes of a copy of one method or block, which keeps all its literals and gets some more.
"
Class {
	#name : 'StlivePharoCodeWriter',
	#superclass : 'Object',
	#instVars : [
		'code',
		'literals',
		'bytes',
		'pcs',
		'basePc'
	],
	#category : 'Stlive-Recording-Pharo',
	#package : 'Stlive-Recording-Pharo'
}

{ #category : 'instance creation' }
StlivePharoCodeWriter class >> on: aCompiledCode [

	^ self new setCode: aCompiledCode
]

{ #category : 'accessing' }
StlivePharoCodeWriter >> addLiteral: anObject [

	literals addLast: anObject.
	^ literals size
]

{ #category : 'writing' }
StlivePharoCodeWriter >> basePc: aPc [
	"What follows stands for that instruction of the code."

	basePc := aPc
]

{ #category : 'accessing' }
StlivePharoCodeWriter >> indexOfLiteral: anObject [

	1 to: literals size do: [ :index | (literals at: index) == anObject ifTrue: [ ^ index ] ].
	^ self addLiteral: anObject
]

{ #category : 'accessing' }
StlivePharoCodeWriter >> literals [
	"Without the last ones, which have fixed meanings."

	^ literals
]

{ #category : 'accessing' }
StlivePharoCodeWriter >> position [

	^ bytes position
]

{ #category : 'writing' }
StlivePharoCodeWriter >> pushLiteralAt: anIndex [

	self put: 228 index: anIndex - 1
]

{ #category : 'writing' }
StlivePharoCodeWriter >> pushNew: anObject [

	self pushLiteralAt: (self addLiteral: anObject)
]

{ #category : 'writing' }
StlivePharoCodeWriter >> pushShared: anObject [

	self pushLiteralAt: (self indexOfLiteral: anObject)
]

{ #category : 'writing' }
StlivePharoCodeWriter >> pushTemp: anIndex [

	self putByte: 229; putByte: anIndex - 1
]

{ #category : 'writing' }
StlivePharoCodeWriter >> put: someBytes [

	1 to: someBytes size do: [ :index | self putByte: (someBytes at: index) ]
]

{ #category : 'writing' }
StlivePharoCodeWriter >> put: anOpcode index: aZeroBasedIndex [

	aZeroBasedIndex > 255 ifTrue: [ self putByte: 224; putByte: aZeroBasedIndex // 256 ].
	self putByte: anOpcode; putByte: aZeroBasedIndex \\ 256
]

{ #category : 'writing' }
StlivePharoCodeWriter >> putByte: aByte [

	bytes nextPut: aByte.
	pcs nextPut: basePc
]

{ #category : 'finishing' }
StlivePharoCodeWriter >> resultOn: aBaseCode temps: aCount depth: stackDepth keepsPrimitive: aBoolean [
	"nil if it does not fit the format. A block's outer code is still the old one."

	| fixed header body trailer result start |
	(aCount + stackDepth > 56 or: [ literals size > 8000 ]) ifTrue: [ ^ nil ].
	body := bytes contents.
	self addLiteral: (StlivePharoPcMap base: aBaseCode pcs: pcs contents).
	fixed := code literalsToSkip.
	header := code header + (literals size + fixed - code numLiterals) + (aCount - code numTemps << 18).
	(aBoolean not and: [ header anyMask: 16r10000 ]) ifTrue: [ header := header - 16r10000 ].
	aCount + stackDepth > 16 ifTrue: [ header := header bitOr: 16r20000 ].
	trailer := code size - code endPC.
	result := (code isCompiledMethod ifTrue: [ StlivePharoRewrittenMethod ] ifFalse: [ StlivePharoRewrittenBlock ])
		          basicNew: body size + trailer
		          header: header.
	1 to: literals size do: [ :index | result literalAt: index put: (literals at: index) ].
	1 to: fixed do: [ :index | result literalAt: literals size + index put: (code literalAt: code numLiterals - fixed + index) ].
	start := result initialPC - 1.
	1 to: body size do: [ :index | result at: start + index put: (body at: index) ].
	0 to: trailer - 1 do: [ :offset | result at: result size - offset put: (code at: code size - offset) ].
	^ code isCompiledMethod ifTrue: [ result postCopy; yourself ] ifFalse: [ result ]
]

{ #category : 'writing' }
StlivePharoCodeWriter >> send: aSelector [

	| index |
	index := (self indexOfLiteral: aSelector) - 1.
	index > 31 ifTrue: [ self putByte: 224; putByte: index // 32 ].
	self putByte: 234; putByte: index \\ 32 * 8 + aSelector numArgs
]

{ #category : 'initialization' }
StlivePharoCodeWriter >> setCode: aCompiledCode [

	code := aCompiledCode.
	literals := OrderedCollection new: code numLiterals + 32.
	1 to: code numLiterals - code literalsToSkip do: [ :index | literals addLast: (code literalAt: index) ].
	bytes := WriteStream on: (ByteArray new: 256).
	pcs := WriteStream on: (Array new: 256).
	basePc := 0
]
