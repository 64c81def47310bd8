"
I stop after a method assigns one slot of one object.
"
Class {
	#name : 'StliveSlotBreakpoint',
	#superclass : 'StliveDataBreakpoint',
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

{ #category : 'hitting' }
StliveSlotBreakpoint >> valueOf: anExpression in: aContext [
	"Each assignment of a method may have other variables in scope."

	^ anExpression valueIn: aContext at: aContext pc
]
