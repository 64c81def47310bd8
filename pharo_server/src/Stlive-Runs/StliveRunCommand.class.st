"
I start a run of an operation.
"
Class {
	#name : 'StliveRunCommand',
	#superclass : 'StliveExecutionCommand',
	#category : 'Stlive-Runs',
	#package : 'Stlive-Runs'
}

{ #category : 'accessing' }
StliveRunCommand class >> op [

	^ 'run'
]

{ #category : 'executing' }
StliveRunCommand >> execute [

	| run |
	run := StliveRuns current newRunOf: (StliveOperation from: (self at: 'operation')) owner: self owner.
	(self flag: 'quiet') ifTrue: [ run beQuiet ].
	(self flag: 'keep_alive') ifTrue: [ run keepAlive ].
	(self flag: 'stop_on_entry') ifTrue: [ run stopOnEntry ].
	self record: run megabytes: (self optional: 'record_mb').
	"The shell counts hits across its evaluations; for a debugger, each launch starts afresh."
	(run isQuiet or: [ self owner == StliveRuns current shell ]) ifFalse: [ self startOver ].
	^ self start: run
]

{ #category : 'executing' }
StliveRunCommand >> mode [

	^ 'evaluate'
]
