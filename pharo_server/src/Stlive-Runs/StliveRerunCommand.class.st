"
I end the run that a session belongs to, and do its operation again from scratch.
"
Class {
	#name : 'StliveRerunCommand',
	#superclass : 'StliveExecutionCommand',
	#category : 'Stlive-Runs',
	#package : 'Stlive-Runs'
}

{ #category : 'accessing' }
StliveRerunCommand class >> op [

	^ 'rerun'
]

{ #category : 'executing' }
StliveRerunCommand >> execute [

	| old operation run |
	old := self namedSession run.
	operation := old operation ifNil: [
		             StliveError
			             code: 'unsupported'
			             message: old id , ' is a process that stlive did not start, so there is no operation to run again. Restart one of its frames.' ].
	run := StliveRuns current newRunOf: operation copy owner: self owner.
	run beRerunOf: old.
	old terminate.
	self record: run megabytes: ((self optional: 'record_mb') ifNil: [ old recordMegabytes ]).
	self startOver.
	^ self start: run
]

{ #category : 'executing' }
StliveRerunCommand >> mode [

	^ 'rerun'
]
