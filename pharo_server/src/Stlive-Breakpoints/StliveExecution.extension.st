Extension { #name : 'StliveExecution' }

{ #category : '*Stlive-Breakpoints' }
StliveExecution >> giveUpWaitOn: aSemaphore in: aContext [
	"aContext was taken off aSemaphore, and will be unwound. That must not release a lock which it never got."
]

{ #category : '*Stlive-Breakpoints' }
StliveExecution >> keyOf: aProcessVariableClass [
	"For Process>>#psValueAt:."

	^ aProcessVariableClass soleInstance
]

{ #category : '*Stlive-Breakpoints' }
StliveExecution >> readerOf: aName in: aContext ifGone: aMarker [
	"A block that answers the variable's value in any context which is at the same place as aContext."

	^ [ :context | [ self variableNamed: aName in: context ifGone: [ aMarker ] ] on: Error do: [ aMarker ] ]
]

{ #category : '*Stlive-Breakpoints' }
StliveExecution >> writeBarrierClass [

	^ self subclassResponsibility
]
