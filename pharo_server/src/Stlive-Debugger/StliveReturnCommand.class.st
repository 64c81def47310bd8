"
I unwind a frame and give its caller a value of the user's choice.
"
Class {
	#name : 'StliveReturnCommand',
	#superclass : 'StliveExecutionCommand',
	#category : 'Stlive-Debugger',
	#package : 'Stlive-Debugger'
}

{ #category : 'accessing' }
StliveReturnCommand class >> op [

	^ 'return'
]

{ #category : 'executing' }
StliveReturnCommand >> execute [

	| frame value |
	frame := self namedFrame.
	frame context sender ifNil: [
		StliveError code: 'unsupported' message: frame label , ' has no caller. Terminate the thread.' ].
	value := self valueOf: (self at: 'value') in: frame.
	frame session run beSteered.
	^ self drive: frame session with: [ frame session control return: value to: frame context sender pausing: (self flag: 'pause') ]
]

{ #category : 'executing' }
StliveReturnCommand >> mode [

	^ 'return'
]
