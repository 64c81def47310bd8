"
I turn `anException debug` into a stop. Pharo's error handler never hears of that message: Pharo 12 quits a headless image on it, and later versions suspend the process for good. So I am a probe at the start of the method.
"
Class {
	#name : 'StlivePharoDebugRequests',
	#superclass : 'StliveService',
	#category : 'Stlive-Runs-Pharo',
	#package : 'Stlive-Runs-Pharo'
}

{ #category : 'private' }
StlivePharoDebugRequests >> exceptionIn: aContext [
	"A stop shows the stack from where its exception was signalled. If that stack is gone or another process's, it has to show this one."

	| exception |
	exception := aContext receiver.
	^ (aContext hasSender: (exception instVarNamed: #signalContext))
		  ifTrue: [ exception ]
		  ifFalse: [ exception shallowCopy instVarNamed: #signalContext put: aContext sender; yourself ]
]

{ #category : 'probe' }
StlivePharoDebugRequests >> hitIn: aContext [

	| session |
	session := StlivePharoSession current.
	session isLeftToPharo ifTrue: [ ^ self ].
	session handleError: (self exceptionIn: aContext).
	aContext return: aContext receiver
]

{ #category : 'probe' }
StlivePharoDebugRequests >> range [
	"No statement's, so it stands for the method's entry."

	^ 1 to: 1
]

{ #category : 'probe' }
StlivePharoDebugRequests >> slotName [

	^ nil
]

{ #category : 'lifecycle' }
StlivePharoDebugRequests >> start [

	(Exception includesSelector: #debug) ifTrue: [ StliveInstrumentation current hook: self into: { Exception >> #debug } ]
]
