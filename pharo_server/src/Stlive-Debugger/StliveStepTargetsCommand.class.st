"
I list the sends that a frame has still to make in its statement.
"
Class {
	#name : 'StliveStepTargetsCommand',
	#superclass : 'StliveCommand',
	#category : 'Stlive-Debugger',
	#package : 'Stlive-Debugger'
}

{ #category : 'accessing' }
StliveStepTargetsCommand class >> op [

	^ 'step.targets'
]

{ #category : 'executing' }
StliveStepTargetsCommand >> execute [

	| frame map sends |
	frame := StliveHandles current at: (self at: 'frame') kindOf: StliveFrame.
	map := frame stop control codeMapOf: frame context.
	sends := (map sendsAheadOf: (frame stop nextPcOf: frame context)) collect: [ :pc |
		         | send |
		         send := map sendAt: pc.
		         { 'id' -> pc. 'selector' -> send key asString. 'start' -> send value first. 'stop' -> send value last } asDictionary ].
	^ { 'code' -> (StliveCode jsonFor: frame method). 'sends' -> sends } asDictionary
]
