"
I say for whom a process works: #server for the server's own processes, #busy for a user's process while it runs server code, and nil for user code. Breakpoints fire only in the last.
"
Class {
	#name : 'StliveRole',
	#superclass : 'ProcessLocalVariable',
	#category : 'Stlive-Server',
	#package : 'Stlive-Server'
}

{ #category : 'evaluating' }
StliveRole class >> busyDuring: aBlock [

	self value ifNotNil: [ ^ aBlock value ].
	self value: #busy.
	^ aBlock ensure: [ self value: nil ]
]
