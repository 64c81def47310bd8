"
I take one step: over a statement, over one send, in, or out.
"
Class {
	#name : 'StliveStepCommand',
	#superclass : 'StliveExecutionCommand',
	#category : 'Stlive-Debugger',
	#package : 'Stlive-Debugger'
}

{ #category : 'accessing' }
StliveStepCommand class >> op [

	^ 'step'
]

{ #category : 'executing' }
StliveStepCommand >> execute [

	| target stepper |
	target := self namedSession.
	stepper := self stepperClass in: target control.
	stepper justMyCode: (self flag: 'just_my_code').
	self stepperClass == StliveStepIn ifTrue: [ stepper targetPc: (self optional: 'target') ].
	^ self drive: target with: [ target control step: stepper ]
]

{ #category : 'executing' }
StliveStepCommand >> mode [

	^ 'step'
]

{ #category : 'private' }
StliveStepCommand >> stepperClass [

	^ { 'over' -> StliveStepOver. 'send' -> StliveStepSend. 'in' -> StliveStepIn. 'out' -> StliveStepOut } asDictionary
		  at: (self at: 'kind')
		  ifAbsent: [ StliveError code: 'bad_request' message: 'A step is over, send, in or out.' ]
]
