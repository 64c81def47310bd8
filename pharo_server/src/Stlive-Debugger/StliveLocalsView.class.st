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
	^ (frame platform variableNamesIn: context) asArray collect: [ :name |
		  StlivePart
			  named: name
			  value: ([ frame platform variableNamed: name in: context ] on: Error do: [ '<no longer available>' ])
			  reachedBy: name asString
			  writer: [ :new | frame platform changingVariablesOf: context do: [ frame platform setVariable: name in: context to: new ] ] ]
]
