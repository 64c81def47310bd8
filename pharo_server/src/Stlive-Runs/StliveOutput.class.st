"
I collect what one run writes to the Transcript. Listening clients get it in batches, and a client that waits for the outcome gets it there. Both are bounded: of a flood, the rest is counted and left out.
"
Class {
	#name : 'StliveOutput',
	#superclass : 'Object',
	#instVars : [
		'run',
		'unsent',
		'unread',
		'warnings',
		'isScheduled'
	],
	#category : 'Stlive-Runs',
	#package : 'Stlive-Runs'
}

{ #category : 'instance creation' }
StliveOutput class >> for: aRun [

	^ self new setRun: aRun
]

{ #category : 'writing' }
StliveOutput >> add: aString [

	| mustSchedule |
	run server critical: [
		unsent add: aString.
		unread add: aString.
		mustSchedule := isScheduled not.
		isScheduled := true ].
	mustSchedule ifTrue: [ run server fork: [ (Delay forMilliseconds: 20) wait. self flush ] named: 'output' ]
]

{ #category : 'writing' }
StliveOutput >> flush [

	run server critical: [
		isScheduled := false.
		unsent isEmpty ifFalse: [ self send: unsent take as: 'transcript' ] ]
]

{ #category : 'writing' }
StliveOutput >> log: aString for: anOwner [
	"A logpoint's line. Listening clients get it apart, in order; the shell reads it with the rest."

	self flush.
	anOwner == run runs shell ifTrue: [ run server critical: [ unread add: aString , String lf ] ]
]

{ #category : 'private' }
StliveOutput >> send: aString as: aCategory [

	run server broadcast: 'output' with: [
		{ 'run' -> run id. 'owner' -> run owner id. 'text' -> aString. 'category' -> aCategory } ]
]

{ #category : 'initialization' }
StliveOutput >> setRun: aRun [

	run := aRun.
	unsent := StliveBoundedText new.
	unread := StliveBoundedText new.
	warnings := OrderedCollection new.
	isScheduled := false
]

{ #category : 'reading' }
StliveOutput >> takeInto: aDictionary [

	run server critical: [
		aDictionary at: 'output' put: unread take; at: 'warnings' put: warnings asArray.
		warnings := OrderedCollection new ]
]

{ #category : 'accessing' }
StliveOutput >> takeText [
	"What has been written since it was last taken."

	^ unread isEmpty ifTrue: [ '' ] ifFalse: [ run server critical: [ unread take ] ]
]

{ #category : 'writing' }
StliveOutput >> warn: aString [

	| isNew |
	isNew := run server critical: [
		         (warnings size < 20 and: [ (warnings includes: aString) not ]) and: [ warnings add: aString. true ] ].
	isNew ifTrue: [ self flush; send: aString , String lf as: 'warning' ]
]
