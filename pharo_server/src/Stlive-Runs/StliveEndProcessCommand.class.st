"
I end one of the application's processes, and answer whether its unwind blocks got through. If not, it stays suspended.
"
Class {
	#name : 'StliveEndProcessCommand',
	#superclass : 'StliveCommand',
	#category : 'Stlive-Runs',
	#package : 'Stlive-Runs'
}

{ #category : 'accessing' }
StliveEndProcessCommand class >> op [

	^ 'process.end'
]

{ #category : 'executing' }
StliveEndProcessCommand >> execute [

	| process |
	process := StliveProcesses current at: (self at: 'process').
	(StliveProcesses current sessionFor: process) terminate.
	^ process isTerminated or: [ process isSuspended not ]
]
