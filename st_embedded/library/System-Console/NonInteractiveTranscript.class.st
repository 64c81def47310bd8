"
I am what the global Transcript holds until something replaces it. I write to the standard output.
"
Class {
	#name : 'NonInteractiveTranscript',
	#superclass : 'Stream',
	#category : 'System-Console',
	#package : 'System-Console'
}

{ #category : 'class initialization' }
NonInteractiveTranscript class >> initialize [

	Smalltalk at: #Transcript put: self new
]

{ #category : 'writing' }
NonInteractiveTranscript >> << anObject [

	self show: anObject
]

{ #category : 'writing' }
NonInteractiveTranscript >> clear [
	"What was written to the standard output cannot be taken back."
]

{ #category : 'writing' }
NonInteractiveTranscript >> crShow: anObject [

	self cr; show: anObject
]

{ #category : 'writing' }
NonInteractiveTranscript >> endEntry [

	self flush
]

{ #category : 'writing' }
NonInteractiveTranscript >> nextPut: aCharacter [

	self nextPutAll: aCharacter asString.
	^ aCharacter
]

{ #category : 'writing' }
NonInteractiveTranscript >> nextPutAll: aString [

	Stdio stdout nextPutAll: (aString withLineEndings: String lf).
	^ aString
]

{ #category : 'writing' }
NonInteractiveTranscript >> show: anObject [

	self nextPutAll: anObject asString
]

{ #category : 'writing' }
NonInteractiveTranscript >> showCr: anObject [

	self show: anObject; cr
]
