"
I am one activation on the stack of a StlivePastStop. I have no context, so nothing can restart me or return from me.
"
Class {
	#name : 'StlivePastFrame',
	#superclass : 'StliveFrame',
	#instVars : [
		'moment'
	],
	#category : 'Stlive-Past',
	#package : 'Stlive-Past'
}

{ #category : 'instance creation' }
StlivePastFrame class >> at: aMoment index: anInteger in: aStop [

	^ self new setMoment: aMoment index: anInteger stop: aStop
]

{ #category : 'converting' }
StlivePastFrame >> asJson [

	^ super asJson at: 'moment' put: moment id; yourself
]

{ #category : 'accessing' }
StlivePastFrame >> context [

	^ StliveError code: 'in_the_past' message: self label , ' is a frame of the past. Go forward to the present first.'
]

{ #category : 'accessing' }
StlivePastFrame >> label [

	^ moment code label
]

{ #category : 'accessing' }
StlivePastFrame >> localsView [

	^ StlivePastFrameView on: self showingReceiver: false
]

{ #category : 'accessing' }
StlivePastFrame >> method [

	^ moment code method
]

{ #category : 'accessing' }
StlivePastFrame >> moment [

	^ moment
]

{ #category : 'accessing' }
StlivePastFrame >> pastScope [

	^ StlivePastScope at: moment in: stop keeper
]

{ #category : 'accessing' }
StlivePastFrame >> range [

	^ moment range
]

{ #category : 'accessing' }
StlivePastFrame >> receiver [

	^ stop timeline receiverOf: moment activation
]

{ #category : 'accessing' }
StlivePastFrame >> receiverView [

	^ StlivePastFrameView on: self showingReceiver: true
]

{ #category : 'initialization' }
StlivePastFrame >> setMoment: aMoment index: anInteger stop: aStop [

	moment := aMoment.
	index := anInteger.
	stop := aStop
]
