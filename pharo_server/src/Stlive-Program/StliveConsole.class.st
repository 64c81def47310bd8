"
I am a program's Transcript: UTF-8 on standard output, with line feeds, and in order with what the program writes there itself.
"
Class {
	#name : 'StliveConsole',
	#superclass : 'StliveTranscript',
	#category : 'Stlive-Program',
	#package : 'Stlive-Program'
}

{ #category : 'writing' }
StliveConsole class >> write: aString on: aStream [

	aStream nextPutAll: aString utf8Encoded; flush
]

{ #category : 'writing' }
StliveConsole >> flush [
	"Everything is written at once."
]

{ #category : 'writing' }
StliveConsole >> nextPutAll: aString [

	self class write: (aString asString withLineEndings: String lf) on: Stdio stdout.
	^ aString
]
