"
I am an expression in a log message, and answer the text of its value. So #printOn: runs in the same process, and under the same guard.
"
Class {
	#name : 'StlivePrintedExpression',
	#superclass : 'StliveExpression',
	#category : 'Stlive-Breakpoints',
	#package : 'Stlive-Breakpoints'
}

{ #category : 'private' }
StlivePrintedExpression >> textOf: anObject [

	| class printer |
	class := StliveExecution current classOf: anObject.
	(class includesBehavior: String) ifTrue: [ ^ anObject ].
	printer := StlivePrinter limit: 1000.
	^ printer cut: (printer textOf: anObject class: class)
]

{ #category : 'evaluating' }
StlivePrintedExpression >> valueIn: aContext at: aPlace [

	^ self textOf: (super valueIn: aContext at: aPlace)
]

{ #category : 'evaluating' }
StlivePrintedExpression >> valueOn: anObject [

	^ self textOf: (super valueOn: anObject)
]
