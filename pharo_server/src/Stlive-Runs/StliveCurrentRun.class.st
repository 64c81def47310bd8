"
I am the run that a process belongs to. A process that user code forks joins its parent's run.
"
Class {
	#name : 'StliveCurrentRun',
	#superclass : 'ProcessLocalVariable',
	#category : 'Stlive-Runs',
	#package : 'Stlive-Runs'
}

{ #category : 'testing' }
StliveCurrentRun class >> isInheritable [

	^ true
]

{ #category : 'inheriting' }
StliveCurrentRun >> installValue: aRun intoForked: newProcess from: ownerProcess [

	StliveRole value ifNotNil: [ ^ self ].
	super installValue: aRun intoForked: newProcess from: ownerProcess.
	aRun adopt: newProcess
]
