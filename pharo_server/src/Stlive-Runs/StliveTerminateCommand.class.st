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

	| runs |
	runs := StliveRuns current.
	runs active do: [ :each |
		(each id = (self at: 'session') and: [ (self flag: 'whole_run') or: [ each root isEnded ] ]) ifTrue: [
			each terminate.
			^ nil ] ].
	(self flag: 'whole_run')
		ifTrue: [ (runs sessionAt: (self at: 'session')) run terminate ]
		ifFalse: [ (runs sessionAt: (self at: 'session')) terminate ].
	^ nil
]
