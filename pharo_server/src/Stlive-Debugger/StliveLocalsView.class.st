"
I am the arguments and temporaries that a frame can see, those of enclosing scopes included.
"
Class {
	#name : 'StliveLocalsView',
	#superclass : 'StliveFrameView',
	#category : 'Stlive-Debugger',
	#package : 'Stlive-Debugger'
}

{ #category : 'parts' }
StliveLocalsView >> namedParts [

	| context |
	context := frame context.
	^ (StliveExecution current variableNamesIn: context) asArray collect: [ :name |
		  StlivePart
			  named: name
			  value: ([ StliveExecution current variableNamed: name in: context ] on: Error do: [ '<no longer available>' ])
			  reachedBy: name asString
			  writer: [ :new | StliveExecution current changingVariablesOf: context do: [ StliveExecution current setVariable: name in: context to: new ] ] ]
]
