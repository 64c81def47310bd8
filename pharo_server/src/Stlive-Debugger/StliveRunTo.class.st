"
I let the process run until it comes to one statement, unless something else stops it first.
"
Class {
	#name : 'StliveRunTo',
	#superclass : 'StliveStepper',
	#instVars : [
		'place'
	],
	#category : 'Stlive-Debugger',
	#package : 'Stlive-Debugger'
}

{ #category : 'testing' }
StliveRunTo >> isNeeded [
	"To take my goal away again."

	^ true
]

{ #category : 'initialization' }
StliveRunTo >> place: aBreakpointSpec [

	place := StliveBreakpoint from: aBreakpointSpec id: 0 owner: control session run owner
]

{ #category : 'starting' }
StliveRunTo >> scriptsIn: aStop [

	^ (aStop detectFrame: [ :each | each method isDoIt and: [ (place probeIn: each method) notNil ] ])
		  ifNil: [ StliveError code: 'not_set' message: control session id , ' does not run that script, or the file has changed since it started.' ]
		  ifNotNil: [ :frame | { frame method } ]
]

{ #category : 'starting' }
StliveRunTo >> startAt: aStop [

	| methods |
	methods := (place at: 'script') ifNil: [ place resolve ] ifNotNil: [ self scriptsIn: aStop ].
	methods ifEmpty: [ StliveError code: 'not_set' message: (place problem ifNil: [ 'No code of the image has that statement.' ]) ].
	self setGoals: { StliveGoal at: place probe range in: methods for: control session where: [ :context | true ] }.
	super startAt: aStop
]
