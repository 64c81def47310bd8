"
I list the sessions that are threads, oldest first, and with ended also those that can still be rerun. With forked, the processes that this connection's runs have forked become threads first, so that each can be paused.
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

	(self flag: 'forked') ifTrue: [ self listForkedProcesses ].
	^ (StliveRuns current sessions reject: [ :each |
		   each process isNil or: [ each isQuiet or: [ each isEnded and: [ (self flag: 'ended') not ] ] ] ])
		  collect: [ :each | each asJson ]
]

{ #category : 'private' }
StliveSessionsCommand >> listForkedProcesses [
	"The first process outlives its session by a few instructions, and must not get a second one then."

	| runs owner |
	runs := StliveRuns current.
	owner := runs ownerOf: connection.
	runs active do: [ :run |
		(run owner == owner and: [ run isQuiet not ]) ifTrue: [
			| live |
			live := run processes reject: [ :each | each isSuspended or: [ each == run root process ] ].
			(live first: (live size min: 100)) do: [ :each | (runs sessionFor: each in: run) beListed ] ] ]
]
