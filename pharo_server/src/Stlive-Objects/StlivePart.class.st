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
		'entry'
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

	^ {
		  'name' -> name asString.
		  'expression' -> expression.
		  'writable' -> self isWritable.
		  'value' -> (aPrinter describe: value reachedBy: expression) } asDictionary
]

{ #category : 'initialization' }
StlivePart >> beEntry: anIndex [
	"My name is the key of a dictionary's entry, still to be printed."

	entry := anIndex
]

{ #category : 'changing' }
StlivePart >> beReadOnlyWith: aValue [

	value := aValue.
	writer := nil
]

{ #category : 'accessing' }
StlivePart >> entry [

	^ entry
]

{ #category : 'accessing' }
StlivePart >> isWritable [

	^ writer notNil
]

{ #category : 'accessing' }
StlivePart >> name [

	^ name
]

{ #category : 'converting' }
StlivePart >> nameWith: aPrinter besides: servedParts [
	"Clients assign by name, so keys that print alike are told apart by their position."

	entry ifNil: [ ^ self ].
	name := aPrinter print: name.
	servedParts at: name ifPresent: [ :other | other entry = entry ifFalse: [ name := name , ' [' , entry printString , ']' ] ]
]

{ #category : 'initialization' }
StlivePart >> setName: aString value: anObject expression: anExpression writer: aBlock [

	name := aString.
	value := anObject.
	expression := anExpression.
	writer := aBlock
]

{ #category : 'accessing' }
StlivePart >> value [

	^ value
]

{ #category : 'accessing' }
StlivePart >> write: anObject [

	writer value: anObject
]
