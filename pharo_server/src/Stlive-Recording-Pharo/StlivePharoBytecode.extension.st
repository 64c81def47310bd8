Extension { #name : 'StlivePharoBytecode' }

{ #category : '*Stlive-Recording-Pharo' }
StlivePharoBytecode >> blockLiteral [
	"The index of the code from which I make a closure, or nil."

	^ opcode = 249 ifTrue: [ extendA * 256 + (operand \\ 256) + 1 ]
]

{ #category : '*Stlive-Recording-Pharo' }
StlivePharoBytecode >> isOperator [

	^ opcode between: 96 and: 111
]

{ #category : '*Stlive-Recording-Pharo' }
StlivePharoBytecode >> isSend [
	"#==, #class and #~~ call no method."

	^ ((opcode between: 96 and: 175) and: [ (opcode between: 118 and: 120) not ]) or: [ opcode between: 234 and: 235 ]
]

{ #category : '*Stlive-Recording-Pharo' }
StlivePharoBytecode >> jumpKind [
	"0 always, 1 if true, 2 if false."

	^ opcode < 200 ifTrue: [ opcode - 176 // 8 ] ifFalse: [ opcode - 237 ]
]

{ #category : '*Stlive-Recording-Pharo' }
StlivePharoBytecode >> mayEndStatement [

	^ opcode = 216 or: [ (opcode between: 184 and: 215) or: [ (opcode between: 238 and: 242) or: [ opcode = 253 ] ] ]
]

{ #category : '*Stlive-Recording-Pharo' }
StlivePharoBytecode >> opcode [

	^ opcode
]

{ #category : '*Stlive-Recording-Pharo' }
StlivePharoBytecode >> operand [

	^ opcode < 248 ifTrue: [ extendA * 256 + operand ] ifFalse: [ operand ]
]

{ #category : '*Stlive-Recording-Pharo' }
StlivePharoBytecode >> pushedTemp [
	"Counting from 1; nil if I push none."

	(opcode between: 64 and: 75) ifTrue: [ ^ opcode - 63 ].
	^ opcode = 229 ifTrue: [ operand + 1 ]
]

{ #category : '*Stlive-Recording-Pharo' }
StlivePharoBytecode >> returns [

	^ opcode between: 88 and: 94
]

{ #category : '*Stlive-Recording-Pharo' }
StlivePharoBytecode >> stackEffect [

	opcode <= 83 ifTrue: [ ^ 1 ].
	opcode <= 95 ifTrue: [ ^ 0 ].
	opcode <= 111 ifTrue: [ ^ -1 ].
	opcode <= 127 ifTrue: [ ^ #( -1 -2 0 0 -1 0 -1 0 -1 0 -1 -1 0 -1 0 0 ) at: opcode - 111 ].
	opcode <= 175 ifTrue: [ ^ (opcode - 128 // 16) negated ].
	self mayEndStatement ifTrue: [ ^ -1 ].
	opcode = 231 ifTrue: [ ^ operand < 128 ifTrue: [ 1 ] ifFalse: [ 129 - operand ] ].
	((opcode between: 226 and: 233) or: [ opcode = 251 ]) ifTrue: [ ^ 1 ].
	(opcode between: 234 and: 235) ifTrue: [
		^ (extendB \\ 64 * 8 + (operand \\ 8) + (self takesClassFromStack ifTrue: [ 1 ] ifFalse: [ 0 ])) negated ].
	^ opcode = 249 ifTrue: [ 1 - self copiedCount - (operand >> 15) ] ifFalse: [ 0 ]
]

{ #category : '*Stlive-Recording-Pharo' }
StlivePharoBytecode >> storedTemp [
	"Counting from 1; nil if I store into none."

	(opcode between: 208 and: 215) ifTrue: [ ^ opcode - 207 ].
	^ (opcode = 242 or: [ opcode = 245 ]) ifTrue: [ operand + 1 ]
]
