"
I unwind to a frame and start it again, with the same receiver and arguments, on its class's current method.
"
Class {
	#name : 'StliveRestartFrameCommand',
	#superclass : 'StliveExecutionCommand',
	#category : 'Stlive-Debugger',
	#package : 'Stlive-Debugger'
}

{ #category : 'accessing' }
StliveRestartFrameCommand class >> op [

	^ 'restart_frame'
]

{ #category : 'executing' }
StliveRestartFrameCommand >> execute [

	| frame |
	frame := self namedFrame.
	frame session run beSteered.
	^ self drive: frame session with: [ frame session control restart: frame pausing: (self flag: 'pause') ]
]

{ #category : 'executing' }
StliveRestartFrameCommand >> mode [

	^ 'restart'
]
