"
I let a session go on until it comes to a statement.
"
Class {
	#name : 'StliveRunToCommand',
	#superclass : 'StliveExecutionCommand',
	#category : 'Stlive-Debugger',
	#package : 'Stlive-Debugger'
}

{ #category : 'accessing' }
StliveRunToCommand class >> op [

	^ 'run_to'
]

{ #category : 'executing' }
StliveRunToCommand >> execute [

	| target |
	target := self namedSession.
	self refuseInThePast: target.
	^ self drive: target with: [ target control step: ((StliveRunTo in: target control) place: (self at: 'place')) ]
]

{ #category : 'executing' }
StliveRunToCommand >> mode [

	^ 'resume'
]
