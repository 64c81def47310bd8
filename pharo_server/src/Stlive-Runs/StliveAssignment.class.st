"
I evaluate source text and store the value in a part of a reference.
"
Class {
	#name : 'StliveAssignment',
	#superclass : 'StliveEvaluation',
	#instVars : [
		'part'
	],
	#category : 'Stlive-Runs',
	#package : 'Stlive-Runs'
}

{ #category : 'accessing' }
StliveAssignment class >> kind [

	^ 'assign'
]

{ #category : 'initialization' }
StliveAssignment >> setRequest: aDictionary [

	| view |
	super setRequest: aDictionary.
	view := StliveHandles current at: (self at: 'container') kindOf: StliveView.
	part := view writablePartNamed: (self at: 'name').
	view frame ifNotNil: [ :frame | self useFrame: frame ]
]

{ #category : 'running' }
StliveAssignment >> value [

	| value |
	value := super value.
	part write: value.
	^ value
]
