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

	| targets |
	targets := self targetsOf: self namedSession.
	targets ifEmpty: [ StliveError code: 'not_running' message: 'No process of ' , self namedSession id , ' is running.' ].
	targets allButFirst do: [ :each | each control interruptFor: 'pause' ].
	^ self drive: targets first with: [
		  targets first isRunning ifTrue: [ targets first control interruptFor: 'pause' ] ifFalse: [ targets first wakeWaiters ] ]
]

{ #category : 'executing' }
StlivePauseCommand >> mode [

	^ 'pause'
]

{ #category : 'private' }
StlivePauseCommand >> targetsOf: aSession [

	aSession isEnded ifFalse: [ ^ { aSession } ].
	aSession isRoot ifFalse: [ ^ #(  ) ].
	^ aSession run processes collect: [ :each | StliveRuns current sessionFor: each in: aSession run ]
]
