"
I look after an image that stlive launched. I keep its log short; I write a recovery snapshot and quit it when it was started for an editor and has been idle for long; and I quit it when its port file is gone or has become another image's, since nobody can reach it then.
"
Class {
	#name : 'StliveCaretaker',
	#superclass : 'StliveService',
	#instVars : [
		'quietSince'
	],
	#category : 'Stlive-Recovery',
	#package : 'Stlive-Recovery'
}

{ #category : 'private' }
StliveCaretaker >> beBusy [

	quietSince := Time millisecondClockValue
]

{ #category : 'events' }
StliveCaretaker >> connectionClosed: aConnection [

	aConnection isTrusted ifTrue: [ self beBusy ]
]

{ #category : 'private' }
StliveCaretaker >> fileAt: aSetting [

	^ (server settingAt: aSetting) asFileReference
]

{ #category : 'private' }
StliveCaretaker >> hasClients [

	^ server connections anySatisfy: [ :each | each isTrusted ]
]

{ #category : 'testing' }
StliveCaretaker >> hasUserProcess [
	"One that no run forked, such as a web server that came up with the snapshot."

	^ StliveProcesses current all anySatisfy: [ :each | StliveProcesses current isAlive: each ]
]

{ #category : 'private' }
StliveCaretaker >> isReachable [
	"A damaged port file is written again from the record of the process, so either will do."

	^ (self fileAt: 'port_path') exists and: [
		  #( 'port_path' 'process_path' ) anySatisfy: [ :each |
			  (self fileAt: each) exists and: [
				  (StliveHost current readFile: (server settingAt: each)) includesSubstring: (server settingAt: 'token') ] ] ]
]

{ #category : 'private' }
StliveCaretaker >> look [

	| seconds |
	self trimLog.
	self hasClients ifTrue: [ ^ self beBusy ].
	seconds := Time millisecondClockValue - quietSince / 1000.
	self isReachable ifFalse: [ ^ seconds > 10 ifTrue: [ StliveHost current quitAtOnce ] ].
	StliveRuns current active ifNotEmpty: [ ^ self beBusy ].
	seconds >= ((server settingAt: 'idle_seconds') ifNil: [ ^ self ]) ifFalse: [ ^ self ].
	self hasUserProcess ifTrue: [ self beBusy ] ifFalse: [ self retire ]
]

{ #category : 'private' }
StliveCaretaker >> retire [
	"Without the record of its process, the next start takes this for an orderly stop. The user has not asked for a save, so their last one stays."

	| since |
	since := quietSince.
	StliveRecovery current writeNow.
	(self hasClients or: [ since ~= quietSince ]) ifTrue: [ ^ self ].
	server stopListening.
	(self fileAt: 'port_path') ensureDelete.
	(self fileAt: 'process_path') ensureDelete.
	StliveHost current quit
]

{ #category : 'initialization' }
StliveCaretaker >> start [

	(server settingAt: 'port_path') ifNil: [ ^ self ].
	self beBusy.
	server fork: [ self watch ] named: 'caretaker'
]

{ #category : 'private' }
StliveCaretaker >> trimLog [

	| log |
	log := self fileAt: 'log_path'.
	(log exists and: [ log size > (16 * 1024 * 1024) ]) ifFalse: [ ^ self ].
	StliveHost current emptyLog: log fullName.
	server log: 'The log had grown beyond 16 MiB, and was emptied.'
]

{ #category : 'private' }
StliveCaretaker >> watch [

	[ true ] whileTrue: [
		(Delay forMilliseconds: 500) wait.
		[ self look ] on: Error do: [ :error |
			self beBusy.
			server log: 'caretaker: ' , error description ] ]
]
