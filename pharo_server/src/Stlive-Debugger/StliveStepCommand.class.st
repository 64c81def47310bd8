"
I take one step: over a statement, past it and its blocks, over one send, in, or out.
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
	stepper := self stepperIn: target control.
	stepper justMyCode: (self flag: 'just_my_code').
	^ self drive: target with: [ target control step: stepper ]
]

{ #category : 'executing' }
StliveStepCommand >> mode [

	^ 'step'
]

{ #category : 'private' }
StliveStepCommand >> stepperIn: aControl [

	| kind |
	kind := self at: 'kind'.
	kind = 'over' ifTrue: [ ^ StliveStepOver in: aControl ].
	kind = 'past' ifTrue: [ ^ StliveStepPast in: aControl ].
	kind = 'send' ifTrue: [ ^ StliveStepSend in: aControl ].
	kind = 'out' ifTrue: [ ^ StliveStepOut in: aControl ].
	kind = 'in' ifTrue: [ ^ (StliveStepIn in: aControl) targetPc: (self optional: 'target') ].
	^ StliveError code: 'bad_request' message: 'A step is over, past, send, in or out.'
]
