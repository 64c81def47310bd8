"
I say, for each byte of rewritten code, for which instruction of its StlivePharoBaseCode it stands. What was put before and after an instruction counts as part of it.
"
Class {
	#name : 'StlivePharoPcMap',
	#superclass : 'Object',
	#instVars : [
		'base',
		'pcs'
	],
	#category : 'Stlive-Server-Pharo',
	#package : 'Stlive-Server-Pharo'
}

{ #category : 'instance creation' }
StlivePharoPcMap class >> base: aBaseCode pcs: anArray [

	^ self new setBase: aBaseCode pcs: anArray
]

{ #category : 'instance creation' }
StlivePharoPcMap class >> indexIn: aRewrittenCode [
	"Of its literal. Mending may have added others after it."

	| index |
	index := aRewrittenCode numLiterals.
	[ (aRewrittenCode literalAt: index) class == self ] whileFalse: [ index := index - 1 ].
	^ index
]

{ #category : 'instance creation' }
StlivePharoPcMap class >> of: aCompiledCode [
	"nil unless it is rewritten."

	^ (aCompiledCode class == StlivePharoRewrittenMethod or: [ aCompiledCode class == StlivePharoRewrittenBlock ]) ifTrue: [
		  aCompiledCode pcMap ]
]

{ #category : 'accessing' }
StlivePharoPcMap >> base [

	^ base
]

{ #category : 'accessing' }
StlivePharoPcMap >> codeMapOf: aCompiledCode [

	| map pc previous |
	map := StliveCodeMap new.
	pc := aCompiledCode initialPC.
	[ pc <= aCompiledCode endPC ] whileTrue: [
		| instruction old |
		instruction := StlivePharoInstruction in: aCompiledCode at: pc.
		old := pcs at: pc - aCompiledCode initialPC + 1.
		old = previous ifFalse: [ (base codeMap statementAt: old) ifNotNil: [ :range | map statementAt: pc put: range ] ].
		(base codeMap sendAt: old) ifNotNil: [ :send |
			send key == instruction selector ifTrue: [ map sendAt: pc put: send key range: send value ] ].
		previous := old.
		pc := instruction nextPc ].
	^ map
]

{ #category : 'mending' }
StlivePharoPcMap >> follow: aCodeRewriter from: oldCode [
	"Give the rewriter's result a map of its own."

	| new moved |
	new := aCodeRewriter result.
	moved := Array new: new endPC - new initialPC + 1.
	aCodeRewriter newAndOldPcsDo: [ :newPc :oldPc | moved at: newPc - new initialPC + 1 put: (pcs at: oldPc - oldCode initialPC + 1) ].
	new literalAt: (self class indexIn: new) put: (self class base: base pcs: moved)
]

{ #category : 'accessing' }
StlivePharoPcMap >> nodeAt: anOffset [
	"Counting bytes from 0."

	^ base nodeAt: (pcs at: anOffset + 1 ifAbsent: [ 0 ])
]

{ #category : 'initialization' }
StlivePharoPcMap >> setBase: aBaseCode pcs: anArray [

	base := aBaseCode.
	pcs := anArray
]
