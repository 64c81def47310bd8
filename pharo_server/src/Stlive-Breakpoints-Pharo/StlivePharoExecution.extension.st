Extension { #name : 'StlivePharoExecution' }

{ #category : '*Stlive-Breakpoints-Pharo' }
StlivePharoExecution >> giveUpWaitOn: aSemaphore in: aContext [

	(aContext receiver == aSemaphore and: [ aContext compiledCode method selector == #critical: and: [ aContext sender isUnwindContext ] ])
		ifTrue: [ aContext sender unwindComplete: true ]
]

{ #category : '*Stlive-Breakpoints-Pharo' }
StlivePharoExecution >> keyOf: aProcessVariableClass [

	^ aProcessVariableClass soleInstance index
]

{ #category : '*Stlive-Breakpoints-Pharo' }
StlivePharoExecution >> readerOf: aName in: aContext ifGone: aMarker [
	"Pharo maps the pc to a scope at each read by name. The quick way relies on its compiler's classes, so it is checked first."

	| slow |
	slow := super readerOf: aName in: aContext ifGone: aMarker.
	^ [
	  | reader quick |
	  reader := StlivePharoVariableReader named: aName in: aContext.
	  quick := [ :context | reader valueIn: context ifAbsent: slow ].
	  (quick value: aContext) == (slow value: aContext) ifTrue: [ quick ] ifFalse: [ slow ] ]
		  on: Error
		  do: [ slow ]
]

{ #category : '*Stlive-Breakpoints-Pharo' }
StlivePharoExecution >> writeBarrierClass [

	^ StlivePharoWriteBarrier
]
