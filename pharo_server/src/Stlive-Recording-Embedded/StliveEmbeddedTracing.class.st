"
While a record is live, the embedded runtime executes the user's processes one instruction at a time, and reports each change of any object by itself.
"
Class {
	#name : 'StliveEmbeddedTracing',
	#superclass : 'StliveTracing',
	#instVars : [
		'tracer'
	],
	#category : 'Stlive-Recording-Embedded',
	#package : 'Stlive-Recording-Embedded'
}

{ #category : 'events' }
StliveEmbeddedTracing >> lastRecordClosed [

	thisContext forgetObjectsLike
]

{ #category : 'events' }
StliveEmbeddedTracing >> noteStop: aStop [
	"A restarted frame stops before the interpreter has seen it."

	aStop top reportEntry
]

{ #category : 'initialization' }
StliveEmbeddedTracing >> recorderClass [

	^ StliveEmbeddedRecorder
]

{ #category : 'initialization' }
StliveEmbeddedTracing >> setServer: aServer [

	super setServer: aServer.
	tracer := StliveEmbeddedTracer new
]

{ #category : 'accessing' }
StliveEmbeddedTracing >> tracer [

	^ tracer
]
