"
I suspend a session wherever it is. If only processes that it forked are left, I suspend those.
"
Class {
	#name : 'StlivePauseCommand',
	#superclass : 'StliveExecutionCommand',
	#category : 'Stlive-Runs',
	#package : 'Stlive-Runs'
}

{ #category : 'accessing' }
StlivePauseCommand class >> op [

	^ 'pause'
]

{ #category : 'executing' }
StlivePauseCommand >> execute [

	| runs run targets |
	runs := StliveRuns current.
	run := runs active detect: [ :each | each id = (self at: 'session') and: [ each root isEnded ] ] ifNone: [ nil ].
	targets := run ifNil: [ { self namedSession } ] ifNotNil: [ run processes collect: [ :each | runs sessionFor: each in: run ] ].
	targets ifEmpty: [ StliveError code: 'not_running' message: 'No process of ' , run id , ' is running.' ].
	targets first isEnded ifTrue: [ targets first stop ].
	targets allButFirst do: [ :each | each control interruptFor: 'pause' ].
	^ self drive: targets first with: [
		  targets first isRunning ifTrue: [ targets first control interruptFor: 'pause' ] ifFalse: [ targets first wakeWaiters ] ]
]

{ #category : 'executing' }
StlivePauseCommand >> mode [

	^ 'pause'
]
