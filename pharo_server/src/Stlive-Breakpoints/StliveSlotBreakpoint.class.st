"
I stop after a method assigns one slot of one object.
"
Class {
	#name : 'StliveSlotBreakpoint',
	#superclass : 'StliveBreakpoint',
	#instVars : [
		'object'
	],
	#category : 'Stlive-Breakpoints',
	#package : 'Stlive-Breakpoints'
}

{ #category : 'hitting' }
StliveSlotBreakpoint >> appliesTo: aRunOrNil in: aContext [

	^ aContext receiver == object first and: [ super appliesTo: aRunOrNil in: aContext ]
]

{ #category : 'describing' }
StliveSlotBreakpoint >> label [

	^ 'A method that assigns ' , (self at: 'slot')
]

{ #category : 'placing' }
StliveSlotBreakpoint >> resolve [

	| class |
	object ifNil: [ ^ #(  ) ].
	class := StliveExecution current classOf: object first.
	(class allInstVarNames anySatisfy: [ :each | each asString = (self at: 'slot') ]) ifFalse: [
		^ self fail: class name , ' has no slot ' , (self at: 'slot') , '.' ].
	problem := nil.
	probe := StliveProbe slotName: (self at: 'slot').
	^ (StliveCompiler current methodsWriting: (self at: 'slot') in: class) reject: [ :each | StliveCompiler current isPrimitive: each ]
]

{ #category : 'initialization' }
StliveSlotBreakpoint >> setSpec: aDictionary id: anInteger owner: anOwner [

	super setSpec: aDictionary id: anInteger owner: anOwner.
	object := [ { (StliveHandles current at: (self at: 'object') kindOf: StliveView) object } ]
		          on: StliveError
		          do: [ :error | self fail: error messageText. nil ]
]
