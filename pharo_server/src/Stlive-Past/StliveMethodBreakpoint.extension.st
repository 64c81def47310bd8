Extension { #name : 'StliveMethodBreakpoint' }

{ #category : '*Stlive-Past' }
StliveMethodBreakpoint >> isAtStatement: aRange of: aMethod [
	"In an earlier version of the method, I am at each statement with the same text."

	| code range |
	(probe notNil and: [ aMethod isDoIt not ]) ifFalse: [ ^ false ].
	code := StliveCode on: aMethod.
	(probe key beginsWith: code written origin name , '>>' , code written selector , ' ') ifFalse: [ ^ false ].
	range := code asWritten: aRange.
	code written sourceCode = source ifTrue: [ ^ range first = probe range first ].
	^ (code written sourceCode copyFrom: range first to: range last) = (source copyFrom: probe range first to: probe range last)
]
