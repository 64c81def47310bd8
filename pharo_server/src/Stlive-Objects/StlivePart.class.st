"
I am one named value inside a StliveView: a variable, a slot or an element. I may know an expression that reaches me, and how to be changed.
"
Class {
	#name : 'StlivePart',
	#superclass : 'Object',
	#instVars : [
		'name',
		'value',
		'expression',
		'writer',
		'isKeyed'
	],
	#category : 'Stlive-Objects',
	#package : 'Stlive-Objects'
}

{ #category : 'instance creation' }
StlivePart class >> named: aString value: anObject reachedBy: anExpression writer: aBlock [

	^ self new setName: aString value: anObject expression: anExpression writer: aBlock
]

{ #category : 'describing' }
StlivePart >> asJsonWith: aPrinter [

	isKeyed ifTrue: [
		name := aPrinter print: name.
		isKeyed := false ].
	^ {
		  'name' -> name asString.
		  'expression' -> expression.
		  'writable' -> self isWritable.
		  'value' -> (aPrinter describe: value reachedBy: expression) } asDictionary
]

{ #category : 'initialization' }
StlivePart >> beKeyed [
	"My name is a dictionary's key, still to be printed."

	isKeyed := true
]

{ #category : 'accessing' }
StlivePart >> isWritable [

	^ writer notNil
]

{ #category : 'accessing' }
StlivePart >> name [

	^ name
]

{ #category : 'initialization' }
StlivePart >> setName: aString value: anObject expression: anExpression writer: aBlock [

	name := aString.
	value := anObject.
	expression := anExpression.
	writer := aBlock.
	isKeyed := false
]

{ #category : 'accessing' }
StlivePart >> value [

	^ value
]

{ #category : 'accessing' }
StlivePart >> write: anObject [

	writer value: anObject
]
