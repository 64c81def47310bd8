"
I am a StliveExpression at one place. Code that is compiled for a frame is tied to that frame, so I am compiled without one: as a block, whose arguments are the frame's variables that the source names.

Source that needs the frame itself, as to assign a variable, has no such form. It is compiled anew for each frame, which is hundreds of times slower.
"
Class {
	#name : 'StliveCompiledExpression',
	#superclass : 'Object',
	#instVars : [
		'source',
		'receiverClass',
		'code',
		'place',
		'method',
		'readers'
	],
	#category : 'Stlive-Breakpoints',
	#package : 'Stlive-Breakpoints'
}

{ #category : 'instance creation' }
StliveCompiledExpression class >> source: aString receiver: anObject in: aContextOrNil at: aPlace [

	^ self new setSource: aString receiver: anObject context: aContextOrNil place: aPlace
]

{ #category : 'private' }
StliveCompiledExpression >> checkNoSystemLockIn: aContext [
	"The compiler needs such locks too."

	(StliveExecution current holdsSystemLock: aContext) ifTrue: [ Error signal: 'Nothing can be compiled here' ]
]

{ #category : 'private' }
StliveCompiledExpression >> compileFor: aReceiver in: aContextOrNil [

	| words names block |
	words := (source collect: [ :each | (each isAlphaNumeric or: [ each = $_ ]) ifTrue: [ each ] ifFalse: [ Character space ] ]) substrings.
	((source includes: $^) or: [ words includesAny: #( 'super' 'thisContext' ) ]) ifTrue: [ ^ self ].
	readers := aContextOrNil ifNil: [ Dictionary new ] ifNotNil: [ self readersOf: words in: aContextOrNil ].
	names := readers keys.
	readers := names collect: [ :each | readers at: each ].
	block := '[ ' , (names ifEmpty: [ '' ] ifNotEmpty: [ ':' , (' :' join: names) , ' | ' ]) , source , ' ]'.
	method := [ (StliveScript source: block named: '' receiver: aReceiver context: nil locals: Dictionary new) method ]
		          on: StliveError
		          do: [ nil ]
]

{ #category : 'testing' }
StliveCompiledExpression >> isFor: aClass in: aContextOrNil at: aPlace [

	^ receiverClass == aClass and: [ place == aPlace and: [ aContextOrNil == nil or: [ code == aContextOrNil compiledCode ] ] ]
]

{ #category : 'private' }
StliveCompiledExpression >> readAllIn: aContext [

	^ readers collect: [ :each | each value: aContext ]
]

{ #category : 'private' }
StliveCompiledExpression >> readersOf: someWords in: aContext [

	| found |
	found := Dictionary new.
	(StliveScript localsIn: aContext) keysAndValuesDo: [ :name :binding |
		(someWords includes: name) ifTrue: [ found at: name put: [ :context | binding value ] ] ].
	(StliveExecution current variableNamesIn: aContext) do: [ :name |
		(someWords includes: name asString) ifTrue: [ found at: name asString put: (StliveExecution current readerOf: name in: aContext ifGone: self) ] ].
	^ found
]

{ #category : 'initialization' }
StliveCompiledExpression >> setSource: aString receiver: anObject context: aContextOrNil place: aPlace [

	source := aString.
	receiverClass := StliveExecution current classOf: anObject.
	place := aPlace.
	aContextOrNil ifNotNil: [
		self checkNoSystemLockIn: aContextOrNil.
		code := aContextOrNil compiledCode ].
	self compileFor: anObject in: aContextOrNil
]

{ #category : 'private' }
StliveCompiledExpression >> slowValueOn: aReceiver in: aContextOrNil [

	aContextOrNil ifNil: [ ^ (StliveScript source: source named: '' receiver: aReceiver context: nil locals: Dictionary new) value ].
	self checkNoSystemLockIn: aContextOrNil.
	^ (StliveScript source: source in: aContextOrNil) value
]

{ #category : 'evaluating' }
StliveCompiledExpression >> valueOn: aReceiver in: aContextOrNil [
	"A variable that is gone matters only if the code comes to read it. The usual counts of variables need no Array."

	| count first second all |
	method ifNil: [ ^ self slowValueOn: aReceiver in: aContextOrNil ].
	count := readers size.
	count > 2 ifTrue: [
		all := self readAllIn: aContextOrNil.
		(all identityIncludes: self) ifTrue: [ ^ self slowValueOn: aReceiver in: aContextOrNil ].
		^ (aReceiver withArgs: #(  ) executeMethod: method) valueWithArguments: all ].
	count = 0 ifTrue: [ ^ (aReceiver withArgs: #(  ) executeMethod: method) value ].
	first := (readers at: 1) value: aContextOrNil.
	count = 2 ifTrue: [ second := (readers at: 2) value: aContextOrNil ].
	(first == self or: [ second == self ]) ifTrue: [ ^ self slowValueOn: aReceiver in: aContextOrNil ].
	^ count = 1
		  ifTrue: [ (aReceiver withArgs: #(  ) executeMethod: method) value: first ]
		  ifFalse: [ (aReceiver withArgs: #(  ) executeMethod: method) value: first value: second ]
]
