"
I am the mark of a library method, and do something with each of its frames.
"
Class {
	#name : 'StlivePharoCallerMark',
	#superclass : 'StliveMark',
	#instVars : [
		'action'
	],
	#category : 'Stlive-Tracking-Pharo',
	#package : 'Stlive-Tracking-Pharo'
}

{ #category : 'instance creation' }
StlivePharoCallerMark class >> on: aMethod do: aBlock [

	^ (self on: (StlivePharoLinker originalOf: aMethod)) setAction: aBlock
]

{ #category : 'initialization' }
StlivePharoCallerMark >> setAction: aBlock [

	action := aBlock
]

{ #category : 'hitting' }
StlivePharoCallerMark >> value: aReceiver [

	action value: thisContext sender
]
