"
I end one session, or with whole_run every process of its run. Unwind blocks run.
"
Class {
	#name : 'StliveTerminateCommand',
	#superclass : 'StliveCommand',
	#category : 'Stlive-Runs',
	#package : 'Stlive-Runs'
}

{ #category : 'accessing' }
StliveTerminateCommand class >> op [

	^ 'terminate'
]

{ #category : 'executing' }
StliveTerminateCommand >> execute [

	| session |
	session := StliveRuns current sessionAt: (self at: 'session').
	((self flag: 'whole_run') or: [ session isRoot and: [ session isEnded ] ])
		ifTrue: [ session run terminate ]
		ifFalse: [ session terminate ].
	^ nil
]
