"
I collect what one run writes to the Transcript. Listening clients get it in batches, and a client that waits for the outcome gets it there. Both are bounded: of a flood, the rest is counted and left out.

A run may be a service whose processes serve unrelated requests. So the outcome of a forked process has only what it, and those that it forked meanwhile, wrote while the client waited.
"
Class {
	#name : 'StliveOutput',
	#superclass : 'Object',
	#instVars : [
		'run',
		'unsent',
		'unread',
		'unreadByProcess',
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
		self unreadOfActiveProcess add: aString.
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
	anOwner == run runs shell ifTrue: [ run server critical: [ self unreadOfActiveProcess add: aString , String lf ] ]
]

{ #category : 'writing' }
StliveOutput >> noteFork: aProcess [
	"The active process has forked aProcess."

	run server critical: [ unreadByProcess at: Processor activeProcess ifPresent: [ :text | unreadByProcess at: aProcess put: text ] ]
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
	unreadByProcess := IdentityDictionary new.
	warnings := OrderedCollection new.
	isScheduled := false
]

{ #category : 'reading' }
StliveOutput >> takeText [
	"What has been written since it was last taken."

	^ unread isEmpty ifTrue: [ '' ] ifFalse: [ run server critical: [ unread take ] ]
]

{ #category : 'reading' }
StliveOutput >> takeWarnings [

	^ run server critical: [
		  | taken |
		  taken := warnings asArray.
		  warnings := OrderedCollection new.
		  taken ]
]

{ #category : 'reading' }
StliveOutput >> textOf: aProcess during: aBlock [
	"Answer what aProcess and its new forks write while aBlock runs. If two clients wait for one process, the first gets it."

	| text |
	text := StliveBoundedText new.
	run server critical: [ unreadByProcess at: aProcess ifAbsentPut: [ text ] ].
	aBlock ensure: [ run server critical: [ unreadByProcess := unreadByProcess reject: [ :each | each == text ] ] ].
	^ text take
]

{ #category : 'private' }
StliveOutput >> unreadOfActiveProcess [

	^ unreadByProcess at: Processor activeProcess ifAbsent: [ unread ]
]

{ #category : 'writing' }
StliveOutput >> warn: aString [

	| isNew |
	isNew := run server critical: [
		         (warnings size < 20 and: [ (warnings includes: aString) not ]) and: [ warnings add: aString. true ] ].
	isNew ifTrue: [ self flush; send: aString , String lf as: 'warning' ]
]
