"
I am the method or block from which rewritten code was made. I find its source positions when they are first wanted, which for most code is never. They stay right when a reshape changes the code, if I was resolved before that.
"
Class {
	#name : 'StlivePharoBaseCode',
	#superclass : 'Object',
	#instVars : [
		'code',
		'node',
		'nodes',
		'codeMap'
	],
	#category : 'Stlive-Server-Pharo',
	#package : 'Stlive-Server-Pharo'
}

{ #category : 'instance creation' }
StlivePharoBaseCode class >> on: aCompiledCode [

	^ self new setCode: aCompiledCode
]

{ #category : 'accessing' }
StlivePharoBaseCode >> code [

	^ code
]

{ #category : 'accessing' }
StlivePharoBaseCode >> codeMap [

	self resolve.
	^ codeMap
]

{ #category : 'accessing' }
StlivePharoBaseCode >> node [

	self resolve.
	^ node
]

{ #category : 'accessing' }
StlivePharoBaseCode >> nodeAt: aPc [
	"Of the instruction that begins at aPc. 0 stands for what a rewriter has put before the first."

	self resolve.
	^ nodes at: aPc ifAbsent: [ node ]
]

{ #category : 'accessing' }
StlivePharoBaseCode >> resolve [
	"Pharo maps the pushes of a closure's copied values to no node of its own, though a statement may begin with them."

	| found pcs pc |
	nodes ifNotNil: [ ^ self ].
	StliveRole busyDuring: [
		StlivePharoCompiledNames keepTreeRightFor: code.
		node := StlivePharoSource nodeOf: code.
		codeMap := StlivePharoSource codeMapOf: code.
		found := Dictionary new.
		pcs := OrderedCollection new.
		pc := code initialPC.
		[ pc <= code endPC ] whileTrue: [
			| instruction own |
			instruction := StlivePharoBytecode in: code at: (pcs addLast: pc).
			own := found at: pc put: (StlivePharoSource nodeAt: instruction nextPc - 1 in: code).
			1 to: instruction copiedCount do: [ :back | found at: (pcs at: pcs size - back) put: own ].
			codeMap moveStatementAt: pc to: (pcs at: pcs size - instruction copiedCount).
			pc := instruction nextPc ].
		nodes := found ]
]

{ #category : 'initialization' }
StlivePharoBaseCode >> setCode: aCompiledCode [

	code := aCompiledCode
]
