"
I am one execution of an operation: a process of its own, and those that it forks. I last until they have all ended.

A quiet run, such as a watch expression, is no thread: it ignores breakpoints, and an error ends it.
"
Class {
	#name : 'StliveRun',
	#superclass : 'Object',
	#instVars : [
		'runs',
		'id',
		'operation',
		'owner',
		'root',
		'children',
		'pruneAt',
		'output',
		'hasFailed',
		'keepsAlive',
		'isQuiet',
		'stopsOnEntry',
		'isOver',
		'printLimit',
		'failureMark',
		'hasNewCode',
		'wasSteered',
		'title',
		'record',
		'recordMegabytes'
	],
	#category : 'Stlive-Runs',
	#package : 'Stlive-Runs'
}

{ #category : 'instance creation' }
StliveRun class >> of: anOperation owner: anOwner in: theRuns [

	^ self new setOperation: anOperation owner: anOwner runs: theRuns
]

{ #category : 'running' }
StliveRun >> adopt: aProcess [

	self server critical: [
		children size >= pruneAt ifTrue: [
			children := children reject: [ :each | each isTerminated ].
			pruneAt := children size * 2 + 64 ].
		children add: aProcess.
		output noteFork: aProcess ]
]

{ #category : 'initialization' }
StliveRun >> beQuiet [

	isQuiet := true
]

{ #category : 'accessing' }
StliveRun >> beRerunOf: aRun [

	aRun hasFailed ifTrue: [
		failureMark := aRun failureMark.
		hasNewCode := StliveCodeChanges current hasNewCodeSince: failureMark ].
	keepsAlive := aRun keepsAlive
]

{ #category : 'accessing' }
StliveRun >> beSteered [
	"The user has changed a value or my course, so how I end says nothing about the code."

	wasSteered := true
]

{ #category : 'running' }
StliveRun >> checkEnd [
	"A process that was made but never resumed keeps nothing alive."

	(root hasReported and: [ keepsAlive not ]) ifFalse: [ ^ self ].
	(self processes anySatisfy: [ :each | each ~~ root process and: [ each isSuspended not ] ]) ifTrue: [ ^ self ].
	(self server critical: [ isOver or: [ isOver := true. false ] ]) ifTrue: [ ^ self ].
	output flush.
	runs ended: self.
	(isQuiet and: [ children isEmpty ]) ifTrue: [ ^ self ].
	self server broadcast: 'run_ended' with: [ { 'run' -> id. 'owner' -> owner id. 'failed' -> (root hasValue not or: [ root isFailure ]) } ]
]

{ #category : 'accessing' }
StliveRun >> failureMark [
	"Where the StliveCodeChanges stood at my first failure, or at that of the runs that I repeat."

	^ failureMark
]

{ #category : 'testing' }
StliveRun >> hasFailed [

	^ hasFailed
]

{ #category : 'accessing' }
StliveRun >> id [
	"The id of my first session."

	^ id
]

{ #category : 'testing' }
StliveRun >> isAtRest [

	^ root isSuspended and: [ children isEmpty ]
]

{ #category : 'testing' }
StliveRun >> isAttended [

	^ operation isNil or: [ operation isAttended ]
]

{ #category : 'testing' }
StliveRun >> isOver [

	^ isOver
]

{ #category : 'testing' }
StliveRun >> isQuiet [

	^ isQuiet
]

{ #category : 'initialization' }
StliveRun >> keepAlive [

	keepsAlive := true
]

{ #category : 'testing' }
StliveRun >> keepsAlive [

	^ keepsAlive
]

{ #category : 'accessing' }
StliveRun >> noteFailure: aStop [

	hasFailed := true.
	failureMark ifNil: [ failureMark := StliveCodeChanges current mark ].
	operation ifNotNil: [ operation noteFailure: aStop ]
]

{ #category : 'accessing' }
StliveRun >> operation [
	"nil for a process that the server did not start."

	^ operation
]

{ #category : 'accessing' }
StliveRun >> output [

	^ output
]

{ #category : 'accessing' }
StliveRun >> owner [

	^ owner
]

{ #category : 'accessing' }
StliveRun >> owner: anOwner [

	owner := anOwner
]

{ #category : 'accessing' }
StliveRun >> printLimit [

	^ printLimit
]

{ #category : 'initialization' }
StliveRun >> printLimit: aCount [

	printLimit := aCount
]

{ #category : 'accessing' }
StliveRun >> processes [

	^ (self server critical: [ children asArray copyWith: root process ]) reject: [ :each | each isNil or: [ each isTerminated ] ]
]

{ #category : 'accessing' }
StliveRun >> record [
	"What I have done so far, if I am recorded."

	^ record
]

{ #category : 'accessing' }
StliveRun >> record: aRecordOrNil [

	record := aRecordOrNil
]

{ #category : 'accessing' }
StliveRun >> recordMegabytes [
	"The limit of the record that I was asked to have, or nil."

	^ recordMegabytes
]

{ #category : 'accessing' }
StliveRun >> recordMegabytes: aCountOrNil [

	recordMegabytes := aCountOrNil
]

{ #category : 'accessing' }
StliveRun >> retitle [
	"My operation has another title now."

	title := nil.
	root process name: id , ' ' , self title
]

{ #category : 'accessing' }
StliveRun >> retractFailure: aStop [

	operation ifNotNil: [ operation retractFailure: aStop ]
]

{ #category : 'accessing' }
StliveRun >> root [

	^ root
]

{ #category : 'accessing' }
StliveRun >> runs [

	^ runs
]

{ #category : 'accessing' }
StliveRun >> server [

	^ runs server
]

{ #category : 'initialization' }
StliveRun >> setOperation: anOperation owner: anOwner runs: theRuns [

	operation := anOperation.
	owner := anOwner.
	runs := theRuns.
	children := OrderedCollection new.
	pruneAt := 64.
	printLimit := 200.
	output := StliveOutput for: self.
	hasFailed := keepsAlive := isQuiet := stopsOnEntry := isOver := hasNewCode := wasSteered := false.
	root := runs newSessionFor: self.
	id := root id
]

{ #category : 'running' }
StliveRun >> start [

	| process |
	process := [
	           StliveCurrentRun value: self.
	           root run: operation ] newProcess.
	process name: id , ' ' , self title; priority: self server runPriority.
	root process: process.
	runs started: self.
	root announce.
	self server servicesDo: [ :each | each runStarts: self ].
	process resume
]

{ #category : 'accessing' }
StliveRun >> stopOnEntry [

	stopsOnEntry := true
]

{ #category : 'testing' }
StliveRun >> stopsOnEntry [

	^ stopsOnEntry
]

{ #category : 'running' }
StliveRun >> terminate [
	"Twice, because unwinding may fork; but a process that did not end in time stays suspended.
	A root that has ended is on its last few instructions, and is left to finish them."

	| done |
	keepsAlive := false.
	done := IdentitySet new.
	2 timesRepeat: [
		self processes reversed do: [ :each |
			((done includes: each) or: [ each == root process and: [ root isEnded ] ]) ifFalse: [
				(runs sessionFor: (done add: each) in: self) terminate ] ] ].
	self checkEnd
]

{ #category : 'accessing' }
StliveRun >> title [

	^ title ifNil: [ title := operation title ]
]

{ #category : 'testing' }
StliveRun >> verifiesFix [

	^ hasNewCode and: [ (hasFailed or: [ wasSteered ]) not and: [ root hasValue and: [ operation provesFix ] ] ]
]

{ #category : 'testing' }
StliveRun >> wasSteered [

	^ wasSteered
]
