"
I am the variables of a frame of the past, or its self and the slots of that.
"
Class {
	#name : 'StlivePastFrameView',
	#superclass : 'StliveView',
	#instVars : [
		'frame',
		'showsReceiver'
	],
	#category : 'Stlive-Past',
	#package : 'Stlive-Past'
}

{ #category : 'instance creation' }
StlivePastFrameView class >> on: aFrame showingReceiver: aBoolean [

	^ self new setFrame: aFrame showingReceiver: aBoolean
]

{ #category : 'accessing' }
StlivePastFrameView >> frame [

	^ frame
]

{ #category : 'accessing' }
StlivePastFrameView >> hasObject [

	^ showsReceiver
]

{ #category : 'parts' }
StlivePastFrameView >> namedParts [

	showsReceiver ifTrue: [ ^ { StlivePart named: 'self' value: self object reachedBy: 'self' writer: nil } , self slotParts ].
	^ frame moment variables collect: [ :each |
		  | objects |
		  objects := keeper objects.
		  StlivePart
			  named: each name
			  value: (objects copyOf: (objects timeline valueOf: each at: frame moment ifUnknown: [ objects unknown: 'unknown' ]))
			  reachedBy: each name
			  writer: nil ]
]

{ #category : 'accessing' }
StlivePastFrameView >> object [

	^ showsReceiver ifTrue: [ keeper objects copyOf: frame receiver ] ifFalse: [ super object ]
]

{ #category : 'past' }
StlivePastFrameView >> pastScope [

	^ frame pastScope
]

{ #category : 'past' }
StlivePastFrameView >> presentOf: aValue [

	^ keeper objects originalOf: aValue
]

{ #category : 'initialization' }
StlivePastFrameView >> setFrame: aFrame showingReceiver: aBoolean [

	frame := aFrame.
	showsReceiver := aBoolean.
	keeper := aFrame stop keeper
]

{ #category : 'parts' }
StlivePastFrameView >> slotParts [

	(StliveUnknown is: self object) ifTrue: [ ^ #(  ) ].
	^ ((StlivePastObjectView on: self object reachedBy: 'self' keeper: keeper) slotsReachedBy: [ :name | name asString ]) asArray
]
