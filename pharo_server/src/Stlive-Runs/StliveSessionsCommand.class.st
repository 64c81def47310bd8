"
I list the sessions that are threads, oldest first, and with ended also those that can still be rerun.
"
Class {
	#name : 'StliveSessionsCommand',
	#superclass : 'StliveCommand',
	#category : 'Stlive-Runs',
	#package : 'Stlive-Runs'
}

{ #category : 'accessing' }
StliveSessionsCommand class >> op [

	^ 'sessions'
]

{ #category : 'executing' }
StliveSessionsCommand >> execute [

	^ (StliveRuns current sessions reject: [ :each |
		   each process isNil or: [ each isQuiet or: [ each isEnded and: [ (self flag: 'ended') not ] ] ] ])
		  collect: [ :each | each asJson ]
]
