"
I am an evaluation that has the image to itself, as a command-line program. From my start on, the Transcript is standard output. I first write a mark there, before which the client drops whatever the runtime printed.
"
Class {
	#name : 'StliveProgram',
	#superclass : 'StliveEvaluation',
	#category : 'Stlive-Program',
	#package : 'Stlive-Program'
}

{ #category : 'accessing' }
StliveProgram class >> kind [

	^ 'program'
]

{ #category : 'running' }
StliveProgram >> prepare [

	super prepare.
	Smalltalk globals at: #Transcript put: (StliveConsole replacing: Transcript).
	{ Stdio stdout. Stdio stderr } do: [ :each | StliveConsole write: (self at: 'mark') on: each ]
]
