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

	^ (StliveExecution current variableNamesIn: frame context) asArray collect: [ :each | self partNamed: each ]
]

{ #category : 'parts' }
StliveLocalsView >> partNamed: aName [

	| execution context |
	execution := StliveExecution current.
	context := frame context.
	^ StlivePart
		  named: aName
		  value: (execution variableNamed: aName in: context ifGone: [ ^ StlivePart named: aName value: '<no longer available>' reachedBy: nil writer: nil ])
		  reachedBy: aName asString
		  writer: [ :new | execution changingVariablesOf: context do: [ execution setVariable: aName in: context to: new ] ]
]
