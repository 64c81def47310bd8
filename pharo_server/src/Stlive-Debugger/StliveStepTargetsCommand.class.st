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

	| frame code map sends |
	frame := StliveHandles current at: (self at: 'frame') kindOf: StliveFrame.
	code := StliveCode on: frame method.
	frame pastScope ifNotNil: [ ^ { 'code' -> code asJson. 'sends' -> #(  ) } asDictionary ].
	map := frame stop control codeMapOf: frame context.
	sends := (frame stop sendsAheadIn: frame context) collect: [ :pc |
		         | range |
		         range := code asWritten: (map sendAt: pc) value.
		         { 'id' -> pc. 'selector' -> (map sendAt: pc) key asString. 'start' -> range first. 'stop' -> range last } asDictionary ].
	^ { 'code' -> code asJson. 'sends' -> sends } asDictionary
]
