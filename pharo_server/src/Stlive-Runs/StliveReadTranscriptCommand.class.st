"
I answer what the Transcript was given after a position.
"
Class {
	#name : 'StliveReadTranscriptCommand',
	#superclass : 'StliveCommand',
	#category : 'Stlive-Runs',
	#package : 'Stlive-Runs'
}

{ #category : 'accessing' }
StliveReadTranscriptCommand class >> op [

	^ 'transcript.read'
]

{ #category : 'executing' }
StliveReadTranscriptCommand >> execute [

	^ (StliveTranscriptLog current textAfter: (self at: 'after')) asDictionary
]
