"
I am one scope of a frame.
"
Class {
	#name : 'StliveFrameView',
	#superclass : 'StliveView',
	#instVars : [
		'frame'
	],
	#category : 'Stlive-Debugger',
	#package : 'Stlive-Debugger'
}

{ #category : 'instance creation' }
StliveFrameView class >> on: aFrame [

	^ self new setFrame: aFrame
]

{ #category : 'accessing' }
StliveFrameView >> frame [

	^ frame
]

{ #category : 'initialization' }
StliveFrameView >> setFrame: aFrame [

	frame := aFrame.
	keeper := aFrame stop
]
