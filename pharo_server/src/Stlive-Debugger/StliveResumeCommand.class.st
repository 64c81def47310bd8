"
I let a session go on with the frames that it has, old code and all. Given a value, the signal that stopped it answers that.
"
Class {
	#name : 'StliveResumeCommand',
	#superclass : 'StliveExecutionCommand',
	#category : 'Stlive-Debugger',
	#package : 'Stlive-Debugger'
}

{ #category : 'accessing' }
StliveResumeCommand class >> op [

	^ 'resume'
]

{ #category : 'executing' }
StliveResumeCommand >> execute [

	| target value |
	target := self namedSession.
	(self optional: 'value') ifNil: [
		^ target past ifNil: [ self drive: target with: [ target control resume ] ] ifNotNil: [ self travel: target by: #resume ] ].
	self refuseInThePast: target.
	target stop exception ifNil: [
		StliveError code: 'unsupported' message: target id , ' did not stop on an exception, so no signal can answer a value. Return the value from a frame.' ].
	value := self valueOf: (self at: 'value') in: (target stop focusJustMyCode: true).
	target run beSteered.
	^ self drive: target with: [ target control return: value to: (self receiverOfValueIn: target stop) pausing: false ]
]

{ #category : 'executing' }
StliveResumeCommand >> mode [

	^ 'resume'
]

{ #category : 'private' }
StliveResumeCommand >> receiverOfValueIn: aStop [
	"For a message not understood, the value is that message's."

	^ aStop top compiledCode method selector == #doesNotUnderstand: ifTrue: [ aStop top sender ] ifFalse: [ aStop top ]
]

{ #category : 'executing' }
StliveResumeCommand >> waitsFor: aSession [
	"The timeout would suspend a service again."

	^ (super waitsFor: aSession) and: [ aSession isBackground not ]
]
