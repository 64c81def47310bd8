"
I suspend one of the application's processes, which makes it a session.
"
Class {
	#name : 'StlivePauseProcessCommand',
	#superclass : 'StlivePauseCommand',
	#category : 'Stlive-Runs',
	#package : 'Stlive-Runs'
}

{ #category : 'accessing' }
StlivePauseProcessCommand class >> op [

	^ 'process.pause'
]

{ #category : 'accessing' }
StlivePauseProcessCommand >> namedSession [

	| found |
	found := StliveProcesses current sessionFor: (StliveProcesses current at: (self at: 'process')).
	(found isRoot and: [ found run operation notNil ]) ifFalse: [ found beBackground ].
	^ found
]
