"
I answer the kinds of unhandled exceptions that stop the owner's runs.
"
Class {
	#name : 'StliveStopReasonsCommand',
	#superclass : 'StliveCommand',
	#category : 'Stlive-Breakpoints',
	#package : 'Stlive-Breakpoints'
}

{ #category : 'accessing' }
StliveStopReasonsCommand class >> op [

	^ 'stop_on.reasons'
]

{ #category : 'executing' }
StliveStopReasonsCommand >> execute [

	^ (StliveRuns current ownerOf: connection) stopReasons
]
