"
I run a script of the tool's that stops, replaces or removes the server. It gets a process that is not the server's, once I have answered.
"
Class {
	#name : 'StliveMaintenanceCommand',
	#superclass : 'StliveCommand',
	#category : 'Stlive-Runs-Pharo',
	#package : 'Stlive-Runs-Pharo'
}

{ #category : 'accessing' }
StliveMaintenanceCommand class >> op [

	^ 'server.maintain'
]

{ #category : 'executing' }
StliveMaintenanceCommand >> checkNothingIsSuspended [

	| suspended |
	suspended := (StliveRuns current sessions select: [ :each | each isSuspended ]) collect: [ :each | each id ].
	suspended ifEmpty: [ ^ self ].
	StliveError
		code: 'confirmation_required'
		message: 'That would end ' , suspended size printString , ' of the suspended runs.'
		details: { 'sessions' -> suspended }
]

{ #category : 'executing' }
StliveMaintenanceCommand >> execute [

	| script |
	script := OpalCompiler new receiver: (self optional: 'argument'); source: (self at: 'script'); yourself.
	(self flag: 'force') ifFalse: [ self checkNothingIsSuspended ].
	[
	(Delay forMilliseconds: 10) wait.
	script evaluate ] forkAt: Processor userSchedulingPriority + 1 named: 'stlive maintenance'.
	^ nil
]
