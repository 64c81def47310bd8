"
I stop before a statement. My probe's key holds the method's name and a digest of its source, so it matches every compilation of that same source and no other.
"
Class {
	#name : 'StliveStatementBreakpoint',
	#superclass : 'StliveBreakpoint',
	#instVars : [
		'source'
	],
	#category : 'Stlive-Breakpoints',
	#package : 'Stlive-Breakpoints'
}

{ #category : 'keys' }
StliveStatementBreakpoint class >> keyFor: aMethod [

	| name |
	name := (StliveCompiler current labelOfScript: aMethod) ifNil: [ aMethod origin name , '>>' , aMethod selector ].
	^ name , ' ' , aMethod sourceCode hash printString , ' '
]

{ #category : 'keys' }
StliveStatementBreakpoint class >> keyFor: aMethod at: aRange [

	^ (self keyFor: aMethod) , aRange first printString
]

{ #category : 'describing' }
StliveStatementBreakpoint >> asJson [

	| json |
	json := super asJson.
	probe ifNotNil: [ json at: 'source' put: source; at: 'start' put: probe range first; at: 'stop' put: probe range last ].
	^ json
]

{ #category : 'following' }
StliveStatementBreakpoint >> askedRange [
	"In the source that I was asked for."

	^ (self at: 'position') to: ((self at: 'unsaved_end') ifNil: [ self at: 'position' ])
]

{ #category : 'following' }
StliveStatementBreakpoint >> follow: aRange into: aMethod [
	"The same statement if it is still there, else the one that took its place."

	| new text statements same |
	new := aMethod sourceCode.
	text := source copyFrom: aRange first to: aRange last.
	statements := StliveCompiler current statementsIn: aMethod.
	same := statements select: [ :each | (new copyFrom: each first to: each last) = text ].
	^ self nearest: (self shift: aRange into: new) among: (same ifEmpty: [ statements ])
]

{ #category : 'placing' }
StliveStatementBreakpoint >> nearest: aPosition among: someRanges [

	someRanges ifEmpty: [ ^ 1 to: 1 ].
	^ someRanges detectMin: [ :each | (each first - aPosition) abs ]
]

{ #category : 'placing' }
StliveStatementBreakpoint >> place: aRange in: aMethod [

	source := aMethod sourceCode.
	problem := nil.
	probe := StliveProbe key: (self class keyFor: aMethod at: aRange) range: aRange
]

{ #category : 'placing' }
StliveStatementBreakpoint >> placeAt: aPositionOrNil in: aMethod [

	self place: (self nearest: (aPositionOrNil ifNil: [ 1 ]) among: (StliveCompiler current statementsIn: aMethod)) in: aMethod
]

{ #category : 'following' }
StliveStatementBreakpoint >> shift: aRange into: newSource [
	"If all that follows the statement's first line is unchanged, the edit came before or on that line."

	| lineEnd tail |
	(newSource beginsWith: (source first: aRange first)) ifTrue: [ ^ aRange first ].
	lineEnd := source indexOf: Character cr startingAt: aRange first.
	tail := lineEnd = 0 ifTrue: [ '' ] ifFalse: [ source allButFirst: lineEnd - 1 ].
	(tail isEmpty or: [ newSource endsWith: tail ]) ifFalse: [ ^ aRange first ].
	^ (newSource copyFrom: 1 to: newSource size - tail size) lastIndexOf: Character cr
]
