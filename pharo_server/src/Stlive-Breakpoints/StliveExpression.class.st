"
I am a breakpoint's condition, or an expression in its log message. I am compiled once for each place and class of receiver, as a StliveCompiledExpression.
"
Class {
	#name : 'StliveExpression',
	#superclass : 'Object',
	#instVars : [
		'source',
		'forms',
		'generation'
	],
	#classInstVars : [
		'generation'
	],
	#category : 'Stlive-Breakpoints',
	#package : 'Stlive-Breakpoints'
}

{ #category : 'compiled code' }
StliveExpression class >> forgetCompiledCode [
	"A name may mean something else now."

	generation := Object new
]

{ #category : 'compiled code' }
StliveExpression class >> generation [

	^ generation
]

{ #category : 'instance creation' }
StliveExpression class >> source: aString [

	^ self new setSource: aString
]

{ #category : 'private' }
StliveExpression >> formFor: aReceiver in: aContextOrNil at: aPlace [

	| known class form |
	generation == self class generation ifFalse: [
		generation := self class generation.
		forms := #(  ) ].
	known := forms.
	class := (aContextOrNil ifNil: [ thisContext ]) objectClass: aReceiver.
	1 to: known size do: [ :index | ((known at: index) isFor: class in: aContextOrNil at: aPlace) ifTrue: [ ^ known at: index ] ].
	form := StliveCompiledExpression source: source receiver: aReceiver in: aContextOrNil at: aPlace.
	forms := { form } , (known first: (known size min: 15)).
	^ form
]

{ #category : 'initialization' }
StliveExpression >> setSource: aString [

	source := aString.
	forms := #(  )
]

{ #category : 'evaluating' }
StliveExpression >> valueIn: aContext at: aPlace [
	"aPlace tells apart the places in aContext's code at which I am evaluated."

	| receiver |
	receiver := aContext receiver.
	(receiver == nil and: [ aContext isBlockContext ]) ifTrue: [
		StliveExecution current connectToHome: aContext.
		receiver := aContext receiver ].
	^ (self formFor: receiver in: aContext at: aPlace) valueOn: receiver in: aContext
]

{ #category : 'evaluating' }
StliveExpression >> valueOn: anObject [

	^ (self formFor: anObject in: nil at: nil) valueOn: anObject in: nil
]
