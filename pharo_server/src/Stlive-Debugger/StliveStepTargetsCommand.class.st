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

	| frame map pc |
	frame := StliveHandles current at: (self at: 'frame') kindOf: StliveFrame.
	map := frame stop control codeMapOf: frame context.
	pc := frame stop nextPcOf: frame context.
	^ (map sendsAheadOf: pc) collect: [ :each |
		  | send |
		  send := map sendAt: each.
		  { 'id' -> each. 'selector' -> send key asString. 'start' -> send value first. 'stop' -> send value last } asDictionary ]
]
