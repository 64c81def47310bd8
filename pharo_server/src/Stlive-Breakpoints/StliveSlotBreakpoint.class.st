"
I stop after a method assigns one slot of one object, and after anything else changes that slot.
"
Class {
	#name : 'StliveSlotBreakpoint',
	#superclass : 'StliveDataBreakpoint',
	#instVars : [
		'watch',
		'obstacle'
	],
	#category : 'Stlive-Breakpoints',
	#package : 'Stlive-Breakpoints'
}

{ #category : 'hitting' }
StliveSlotBreakpoint >> appliesTo: aRunOrNil in: aContext [

	^ (aContext receiver == object first or: [ self isHitByWatchIn: aContext ]) and: [ super appliesTo: aRunOrNil in: aContext ]
]

{ #category : 'describing' }
StliveSlotBreakpoint >> caveat [

	^ obstacle ifNil: [ super caveat ] ifNotNil: [ 'Only assignments stop here, and instVarNamed:put: does not. ' , obstacle ]
]

{ #category : 'hitting' }
StliveSlotBreakpoint >> isHitByWatchIn: aContext [

	^ watch ~~ nil and: [ watch isHittingIn: aContext ]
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
	(watch isNil and: [ obstacle isNil and: [ (obstacle := self obstacleFor: StliveSlotParts) isNil ] ]) ifTrue: [
		watch := StliveSlotWatch on: object first probe: (StliveProbe key: 'object ' , id printString range: nil) beside: probe ].
	^ (StliveCompiler current methodsWriting: (self at: 'slot') in: class) reject: [ :each | StliveCompiler current isPrimitive: each ]
]

{ #category : 'hitting' }
StliveSlotBreakpoint >> valueOf: anExpression in: aContext [
	"Each assignment of a method may have other variables in scope. Any other write has only the object's."

	(self isHitByWatchIn: aContext) ifTrue: [ ^ anExpression valueOn: object first ].
	^ anExpression valueIn: aContext at: aContext pc
]

{ #category : 'accessing' }
StliveSlotBreakpoint >> watch [

	^ watch
]
