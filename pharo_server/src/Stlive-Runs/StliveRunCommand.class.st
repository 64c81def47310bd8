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

	| operation run |
	operation := StliveOperation from: (self at: 'operation').
	(operation isInThePast and: [ self flag: 'stop_on_entry' ]) ifTrue: [
		StliveError code: 'unsupported' message: 'Code cannot be debugged in the past. Evaluate it there, or go forward to the present first.' ].
	run := StliveRuns current newRunOf: operation owner: self owner.
	((self flag: 'quiet') or: [ operation isInThePast ]) ifTrue: [ run beQuiet ].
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
