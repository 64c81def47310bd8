"
I run until the frame has returned to a caller that the user can see.
"
Class {
	#name : 'StliveStepOut',
	#superclass : 'StliveStepper',
	#category : 'Stlive-Debugger',
	#package : 'Stlive-Debugger'
}

{ #category : 'testing' }
StliveStepOut >> isNeeded [

	^ true
]

{ #category : 'starting' }
StliveStepOut >> startIn: aContext [

	super startIn: aContext.
	self noteCallersOf: aContext
]
