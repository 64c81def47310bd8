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

{ #category : 'testing' }
StliveAssignment >> mayChangeObjects [

	^ true
]

{ #category : 'running' }
StliveAssignment >> evaluate [

	| value |
	value := super evaluate.
	part write: value.
	^ value
]

{ #category : 'testing' }
StliveAssignment >> onlyAssigns [

	^ true
]

{ #category : 'running' }
StliveAssignment >> prepare [
	"Only the compiler knows what a bare name means: a temporary, a slot, a class variable or a global."

	| setter cell |
	super prepare.
	part ifNotNil: [ ^ self ].
	cell := Array new: 1.
	setter := StliveScript
		          source: (self at: 'name') , ' := stliveNewValue first'
		          named: ''
		          receiver: receiver
		          context: context
		          locals: { 'stliveNewValue' -> cell } asDictionary.
	part := StlivePart named: (self at: 'name') value: nil reachedBy: nil writer: [ :new |
		        cell at: 1 put: new.
		        setter value ]
]

{ #category : 'initialization' }
StliveAssignment >> setRequest: aDictionary [

	| view |
	super setRequest: aDictionary.
	(self at: 'container') ifNil: [ ^ self ].
	view := StliveHandles current at: (self at: 'container') kindOf: StliveView.
	self usePast: view pastScope.
	part := view writablePartNamed: (self at: 'name').
	view frame ifNotNil: [ :frame | self useFrame: frame ]
]
