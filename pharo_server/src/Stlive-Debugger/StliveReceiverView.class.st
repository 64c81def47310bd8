"
I am a frame's self and its slots.
"
Class {
	#name : 'StliveReceiverView',
	#superclass : 'StliveFrameView',
	#category : 'Stlive-Debugger',
	#package : 'Stlive-Debugger'
}

{ #category : 'testing' }
StliveReceiverView >> hasObject [

	^ true
]

{ #category : 'parts' }
StliveReceiverView >> namedParts [

	^ { StlivePart named: 'self' value: self object reachedBy: 'self' writer: nil }
	  , ((StliveObjectView on: self object reachedBy: 'self' keeper: keeper) slotsReachedBy: [ :name | name asString ]) asArray
]

{ #category : 'accessing' }
StliveReceiverView >> object [

	^ frame context receiver
]
