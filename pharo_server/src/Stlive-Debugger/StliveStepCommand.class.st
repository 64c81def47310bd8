"
I take one step: over a statement, past it and its blocks, over one send, in, out, or back. In the past, each moves through the record.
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
	(target past notNil or: [ (self at: 'kind') beginsWith: 'back' ]) ifTrue: [ ^ self travel: target by: self travelSelector ].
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

{ #category : 'private' }
StliveStepCommand >> travelSelector [
	"The record has statements, but not each send."

	^ { 'over' -> #over. 'past' -> #past. 'send' -> #over. 'out' -> #out. 'in' -> #in. 'back' -> #back. 'back-in' -> #backIn } asDictionary
		  at: (self at: 'kind')
		  ifAbsent: [ StliveError code: 'bad_request' message: 'A step is over, past, send, in, out, back or back-in.' ]
]
