"
I stand in for the Transcript. All that is written goes to the StliveTranscriptLog. What a run writes also goes to that run's clients, and what other processes write to the Transcript that I replaced.
"
Class {
	#name : 'StliveTranscript',
	#superclass : 'Object',
	#instVars : [
		'original'
	],
	#category : 'Stlive-Runs',
	#package : 'Stlive-Runs'
}

{ #category : 'instance creation' }
StliveTranscript class >> replacing: aTranscript [

	^ self new setOriginal: aTranscript
]

{ #category : 'writing' }
StliveTranscript >> << anObject [

	self nextPutAll: anObject asString
]

{ #category : 'writing' }
StliveTranscript >> cr [

	self nextPut: Character cr
]

{ #category : 'writing' }
StliveTranscript >> crShow: anObject [

	self cr; show: anObject
]

{ #category : 'writing' }
StliveTranscript >> crlf [

	self cr; lf
]

{ #category : 'writing' }
StliveTranscript >> crtab [

	self cr; tab
]

{ #category : 'writing' }
StliveTranscript >> display: anObject [

	self nextPutAll: anObject displayString
]

{ #category : 'reflective operations' }
StliveTranscript >> doesNotUnderstand: aMessage [

	^ aMessage sendTo: original
]

{ #category : 'writing' }
StliveTranscript >> endEntry [

	self flush
]

{ #category : 'writing' }
StliveTranscript >> flush [

	StliveCurrentRun value ifNil: [ original flush ]
]

{ #category : 'writing' }
StliveTranscript >> lf [

	self nextPut: Character lf
]

{ #category : 'writing' }
StliveTranscript >> newLine [

	self cr
]

{ #category : 'writing' }
StliveTranscript >> nextPut: aCharacter [

	self nextPutAll: aCharacter asString.
	^ aCharacter
]

{ #category : 'writing' }
StliveTranscript >> nextPutAll: aString [

	| run text |
	run := StliveCurrentRun value.
	text := aString asString.
	run ifNil: [ original nextPutAll: aString ].
	StliveServer isServing ifTrue: [
		StliveServer current privileged: [
			StliveTranscriptLog current add: text.
			run ifNotNil: [ run output add: text ] ] ].
	^ aString
]

{ #category : 'accessing' }
StliveTranscript >> original [

	^ original
]

{ #category : 'writing' }
StliveTranscript >> print: anObject [

	self nextPutAll: anObject printString
]

{ #category : 'printing' }
StliveTranscript >> printOn: aStream [

	aStream nextPutAll: 'Transcript'
]

{ #category : 'initialization' }
StliveTranscript >> setOriginal: aTranscript [

	original := aTranscript
]

{ #category : 'writing' }
StliveTranscript >> show: anObject [

	self << anObject; flush
]

{ #category : 'writing' }
StliveTranscript >> showCr: anObject [

	self show: anObject; cr
]

{ #category : 'writing' }
StliveTranscript >> showln: anObject [

	self cr; show: anObject
]

{ #category : 'writing' }
StliveTranscript >> space [

	self nextPut: Character space
]

{ #category : 'writing' }
StliveTranscript >> space: aCount [

	aCount timesRepeat: [ self space ]
]

{ #category : 'writing' }
StliveTranscript >> tab [

	self nextPut: Character tab
]

{ #category : 'writing' }
StliveTranscript >> tab: aCount [

	aCount timesRepeat: [ self tab ]
]
