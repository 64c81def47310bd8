"
I keep the end of what all processes have written to the Transcript, and of the messages of the shell's logpoints, in two generations, so that memory stays bounded. Listening clients get it in batches.
A position counts the characters since the server started, so a client can tell what it has had, and how much it has missed.
"
Class {
	#name : 'StliveTranscriptLog',
	#superclass : 'StliveService',
	#instVars : [
		'older',
		'newer',
		'end',
		'sent',
		'isScheduled'
	],
	#category : 'Stlive-Runs',
	#package : 'Stlive-Runs'
}

{ #category : 'writing' }
StliveTranscriptLog >> add: aString [

	| mustSchedule kept |
	kept := aString size > self generationSize ifTrue: [ aString last: self generationSize ] ifFalse: [ aString ].
	server critical: [
		(kept ~~ aString or: [ newer position >= self generationSize ]) ifTrue: [
			older := kept == aString ifTrue: [ newer contents ] ifFalse: [ '' ].
			newer := WriteStream on: String new ].
		newer nextPutAll: kept.
		end := end + aString size.
		mustSchedule := isScheduled not.
		isScheduled := true ].
	mustSchedule ifTrue: [ server fork: [ (Delay forMilliseconds: 50) wait. self flush ] named: 'transcript' ]
]

{ #category : 'writing' }
StliveTranscriptLog >> flush [

	server critical: [
		isScheduled := false.
		server broadcast: 'transcript' with: [ self textAfter: sent ].
		sent := end ]
]

{ #category : 'accessing' }
StliveTranscriptLog >> generationSize [

	^ 131072
]

{ #category : 'initialization' }
StliveTranscriptLog >> initialize [

	super initialize.
	older := ''.
	newer := WriteStream on: String new.
	end := sent := 0.
	isScheduled := false
]

{ #category : 'reading' }
StliveTranscriptLog >> textAfter: aPosition [
	"As associations: the text that I still have, and the position at which it starts."

	^ server critical: [
		  | text |
		  text := end - aPosition > newer position ifTrue: [ older , newer contents ] ifFalse: [ newer contents ].
		  text := text last: ((end - aPosition max: 0) min: text size).
		  { 'start' -> (end - text size). 'text' -> text } ]
]
