"
I say for whom a process works: #server for the server's own processes, #busy for a user's process while it runs server code, #condition while that runs a breakpoint's condition, #past while code runs on the objects of the past, and nil for user code. Breakpoints fire only in the last.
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

{ #category : 'processes' }
StliveRole class >> lower: aProcess to: aPriority [
	"Pharo forks a process to do that. A test must not take it for one of its own, and terminate it."

	DefaultExecutionEnvironment beActiveDuring: [ aProcess priority: aPriority ]
]

{ #category : 'processes' }
StliveRole class >> newServerProcess: aBlock [
	"Made within a test, it is still none of the test's processes, which SUnit would terminate."

	| process |
	DefaultExecutionEnvironment beActiveDuring: [
		process := [
		           self value: #server.
		           aBlock value ] newProcess ].
	^ process
]
