"
I am a request that the server refuses. My code is stable and meant for programs; my text names the cause and the next step.
"
Class {
	#name : 'StliveError',
	#superclass : 'Error',
	#instVars : [
		'code',
		'details'
	],
	#category : 'Stlive-Server',
	#package : 'Stlive-Server'
}

{ #category : 'signalling' }
StliveError class >> code: aCode message: aString [

	^ self code: aCode message: aString details: #(  )
]

{ #category : 'signalling' }
StliveError class >> code: aCode message: aString details: someAssociations [

	^ (self new code: aCode details: someAssociations) signal: aString
]

{ #category : 'signalling' }
StliveError class >> compileError: aString at: aPosition [

	^ self code: 'compile_error' message: aString details: { 'position' -> aPosition }
]

{ #category : 'accessing' }
StliveError >> asJson [

	^ { 'code' -> code. 'message' -> self messageText. 'details' -> details asDictionary } asDictionary
]

{ #category : 'accessing' }
StliveError >> code [

	^ code
]

{ #category : 'initialization' }
StliveError >> code: aCode details: someAssociations [

	code := aCode.
	details := someAssociations
]
