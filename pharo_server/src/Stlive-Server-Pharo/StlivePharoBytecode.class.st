"
I am one instruction of the Sista V1 bytecode set, with its prefixes, in code that is being rewritten. I know where I was, and my new bytes and place.
I never take a shorter form than I had, so that most code keeps all its pcs.
"
Class {
	#name : 'StlivePharoBytecode',
	#superclass : 'Object',
	#instVars : [
		'pc',
		'nextPc',
		'opcode',
		'operand',
		'extendA',
		'extendB',
		'bytes',
		'isReplaced',
		'newPc'
	],
	#category : 'Stlive-Server-Pharo',
	#package : 'Stlive-Server-Pharo'
}

{ #category : 'instance creation' }
StlivePharoBytecode class >> in: aCompiledCode at: aPc [

	^ self new decode: aCompiledCode at: aPc
]

{ #category : 'encoding' }
StlivePharoBytecode class >> long: anOpcode index: aZeroBasedIndex [

	^ (self prefixFor: aZeroBasedIndex // 256) , { anOpcode. aZeroBasedIndex \\ 256 }
]

{ #category : 'encoding' }
StlivePharoBytecode class >> pairWithReceiver [
	"Replaces the top of the stack by an Array of it and the receiver."

	^ self pushReceiver , #( 231 130 )
]

{ #category : 'encoding' }
StlivePharoBytecode class >> pop [

	^ #( 216 )
]

{ #category : 'private' }
StlivePharoBytecode class >> prefixFor: anExtension [

	^ anExtension = 0 ifTrue: [ #(  ) ] ifFalse: [ { 224. anExtension } ]
]

{ #category : 'encoding' }
StlivePharoBytecode class >> pushLiteral: anIndex [

	^ self long: 228 index: anIndex - 1
]

{ #category : 'encoding' }
StlivePharoBytecode class >> pushReceiver [

	^ #( 76 )
]

{ #category : 'encoding' }
StlivePharoBytecode class >> sendWithOneArgument: aLiteralIndex [

	^ (self prefixFor: aLiteralIndex - 1 // 32) , { 234. aLiteralIndex - 1 \\ 32 * 8 + 1 }
]

{ #category : 'accessing' }
StlivePharoBytecode >> bytes [

	^ bytes
]

{ #category : 'accessing' }
StlivePharoBytecode >> copiedCount [
	"Of the values that the closure which I make takes from the stack; 0 if I make none."

	^ opcode = 249 ifTrue: [ operand >> 8 bitAnd: 63 ] ifFalse: [ 0 ]
]

{ #category : 'decoding' }
StlivePharoBytecode >> decode: aCompiledCode at: aPc [

	pc := nextPc := aPc.
	extendA := extendB := 0.
	[ (opcode := aCompiledCode at: nextPc) between: 224 and: 225 ] whileTrue: [
		| byte |
		byte := aCompiledCode at: nextPc + 1.
		opcode = 224
			ifTrue: [ extendA := extendA * 256 + byte ]
			ifFalse: [ extendB := (extendB = 0 and: [ byte > 127 ]) ifTrue: [ byte - 256 ] ifFalse: [ extendB * 256 + byte ] ].
		nextPc := nextPc + 2 ].
	opcode >= 224 ifTrue: [ operand := aCompiledCode at: nextPc + 1 ].
	opcode >= 248 ifTrue: [ operand := operand + ((aCompiledCode at: nextPc + 2) * 256) ].
	nextPc := nextPc + (opcode < 224 ifTrue: [ 1 ] ifFalse: [ opcode < 248 ifTrue: [ 2 ] ifFalse: [ 3 ] ]).
	bytes := Array new: nextPc - pc.
	1 to: bytes size do: [ :index | bytes at: index put: (aCompiledCode at: pc + index - 1) ].
	isReplaced := false
]

{ #category : 'testing' }
StlivePharoBytecode >> isPoppingStore [

	^ opcode = 240 or: [ opcode between: 200 and: 207 ]
]

{ #category : 'testing' }
StlivePharoBytecode >> isQuickReturn [
	"The primitive of a method that only answers a slot. The ordinary instructions for that follow it."

	^ opcode = 248 and: [ operand between: 264 and: 519 ]
]

{ #category : 'testing' }
StlivePharoBytecode >> isReplaced [

	^ isReplaced
]

{ #category : 'testing' }
StlivePharoBytecode >> isStore [

	^ opcode = 243 or: [ self isPoppingStore ]
]

{ #category : 'encoding' }
StlivePharoBytecode >> jumpBy: aDistance [
	"Answer whether I had to grow."

	| size kind |
	size := bytes size.
	kind := opcode < 200 ifTrue: [ opcode - 176 // 8 ] ifFalse: [ opcode - 237 ].
	bytes := (size = 1 and: [ aDistance between: 1 and: 8 ])
		         ifTrue: [ { kind * 8 + 175 + aDistance } ]
		         ifFalse: [
			         ((size <= 2 and: [ aDistance between: 0 and: 255 ]) ifTrue: [ #(  ) ] ifFalse: [ { 225. aDistance // 256 \\ 256 } ])
			         , { 237 + kind. aDistance \\ 256 } ].
	^ bytes size ~= size
]

{ #category : 'accessing' }
StlivePharoBytecode >> jumpTarget [
	"A pc of the old code, or nil."

	(opcode between: 176 and: 199) ifTrue: [ ^ nextPc + (opcode \\ 8) + 1 ].
	^ (opcode between: 237 and: 239) ifTrue: [ nextPc + (extendB * 256) + operand ]
]

{ #category : 'accessing' }
StlivePharoBytecode >> literalPushed [
	"Its index if I have the long form, or nil."

	^ opcode = 228 ifTrue: [ extendA * 256 + operand + 1 ]
]

{ #category : 'encoding' }
StlivePharoBytecode >> moveToSlot: anIndex [

	| offset |
	offset := anIndex - 1.
	self replaceBy: (self isQuickReturn
			 ifTrue: [ offset < 256 ifTrue: [ { 248. 264 + offset \\ 256. 264 + offset // 256 } ] ifFalse: [ #(  ) ] ]
			 ifFalse: [
				 (bytes size = 1 and: [ offset < (self isStore ifTrue: [ 8 ] ifFalse: [ 16 ]) ])
					 ifTrue: [ { opcode - self slotIndex + anIndex } ]
					 ifFalse: [ self class long: (self isStore ifTrue: [ self isPoppingStore ifTrue: [ 240 ] ifFalse: [ 243 ] ] ifFalse: [ 226 ]) index: offset ] ])
]

{ #category : 'accessing' }
StlivePharoBytecode >> newPc [

	^ newPc
]

{ #category : 'accessing' }
StlivePharoBytecode >> newPc: anInteger [

	newPc := anInteger
]

{ #category : 'accessing' }
StlivePharoBytecode >> nextPc [

	^ nextPc
]

{ #category : 'accessing' }
StlivePharoBytecode >> oldPcAt: anOffset [
	"Of the byte that my new one at anOffset, from 0, stands for."

	^ anOffset = 0 ifTrue: [ pc ] ifFalse: [ isReplaced ifTrue: [ nextPc - 1 ] ifFalse: [ pc + anOffset min: nextPc - 1 ] ]
]

{ #category : 'accessing' }
StlivePharoBytecode >> pc [

	^ pc
]

{ #category : 'encoding' }
StlivePharoBytecode >> replaceBy: someBytes [

	bytes := someBytes.
	isReplaced := true
]

{ #category : 'accessing' }
StlivePharoBytecode >> selectorSent [
	"The index of its literal if I am an ordinary send in the long form, or nil."

	^ opcode = 234 ifTrue: [ extendA * 32 + (operand // 8) + 1 ]
]

{ #category : 'accessing' }
StlivePharoBytecode >> selectorSentToSuper [
	"The index of its literal, or nil."

	^ opcode = 235 ifTrue: [ extendA * 32 + (operand // 8) + 1 ]
]

{ #category : 'accessing' }
StlivePharoBytecode >> slotIndex [
	"Counting from 1; nil if I use no slot."

	opcode < 16 ifTrue: [ ^ opcode + 1 ].
	(opcode between: 200 and: 207) ifTrue: [ ^ opcode - 199 ].
	self isQuickReturn ifTrue: [ ^ operand - 263 ].
	^ (opcode = 226 or: [ self isStore ]) ifTrue: [ extendA * 256 + operand + 1 ]
]

{ #category : 'testing' }
StlivePharoBytecode >> takesClassFromStack [

	^ opcode = 235 and: [ extendB >= 64 ]
]
