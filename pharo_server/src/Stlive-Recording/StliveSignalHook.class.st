"
I am at the start of Exception>>#signal while anything is recorded.
"
Class {
	#name : 'StliveSignalHook',
	#superclass : 'StliveHook',
	#instVars : [
		'recorder'
	],
	#category : 'Stlive-Recording',
	#package : 'Stlive-Recording'
}

{ #category : 'instance creation' }
StliveSignalHook class >> for: aRecorder [

	^ self new setRecorder: aRecorder
]

{ #category : 'probing' }
StliveSignalHook >> hitIn: aContext [

	recorder signal: aContext receiver
]

{ #category : 'initialization' }
StliveSignalHook >> setRecorder: aRecorder [

	recorder := aRecorder
]
