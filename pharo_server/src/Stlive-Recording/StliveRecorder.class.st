"
Instrumented code reports to me, in any process. I pass each call, statement and send of a recorded run on to its record, and each change of an object on to all records that are live, whoever makes it.

I am on every recorded instruction's path, and must not write to a collection: that would come back to me. latest is the activation that reported last. While its context, latestContext, is the reporting one, nothing has to be looked up. quietContext is that context too, if the latest event is that activation's; otherwise nil.
"
Class {
	#name : 'StliveRecorder',
	#superclass : 'Object',
	#instVars : [
		'latest',
		'latestContext',
		'quietContext',
		'live',
		'roleKey',
		'runKey',
		'guardPriority',
		'switchSite',
		'signalSite'
	],
	#category : 'Stlive-Recording',
	#package : 'Stlive-Recording'
}

{ #category : 'private' }
StliveRecorder >> activationOf: aContext at: aSite [
	"Whatever is above it has been unwound. A frame that began unseen, as in the server's hands, is taken up here."

	| process thread found |
	process := Processor activeProcess.
	(process psValueAt: roleKey) ifNotNil: [ ^ nil ].
	thread := (self threadOf: process) ifNil: [ ^ nil ].
	found := (thread activationOf: aContext) ifNil: [ ^ self adopt: aContext at: aSite ].
	thread top: found.
	^ self latest: found
]

{ #category : 'private' }
StliveRecorder >> adopt: aContext at: aSite [

	^ self enter: aSite code entry in: aContext on: aContext receiver
]

{ #category : 'reporting changes' }
StliveRecorder >> change: aSite in: anObject old: aValue [

	self seesChanges ifTrue: [ self noteChange: aSite in: anObject old: aValue ]
]

{ #category : 'reporting changes' }
StliveRecorder >> changeOwn: aSite in: anObject old: aValue [
	"By the application's code, which matters also when the server has called it."

	(Processor activeProcess psValueAt: roleKey) == #past ifFalse: [ self noteChange: aSite in: anObject old: aValue ]
]

{ #category : 'reporting calls' }
StliveRecorder >> enter: aSite in: aContext on: aReceiver [
	"Answer the new activation, or nil where nothing is recorded. A direct call by the latest activation has its process and its role."

	| process thread caller callersContext new |
	caller := latest.
	callersContext := latestContext.
	thread := caller ifNotNil: [ caller thread ].
	(callersContext ~~ nil and: [ aContext sender == callersContext ]) ifFalse: [
		process := Processor activeProcess.
		(process psValueAt: roleKey) ifNotNil: [ ^ nil ].
		(thread ~~ nil and: [ thread process == process ]) ifFalse: [ thread := (self threadOf: process) ifNil: [ ^ nil ] ].
		caller := thread liveTop.
		(caller ~~ nil and: [ caller context == aContext ]) ifTrue: [ ^ self latest: caller ] ].
	new := StliveActivation basicNew: aSite index.
	new enter: aSite in: aContext on: aReceiver thread: thread caller: caller.
	latest := new.
	latestContext := aContext.
	quietContext := aContext.
	^ new
]

{ #category : 'private' }
StliveRecorder >> latest: anActivationOrNil [

	latestContext := anActivationOrNil == nil ifFalse: [ anActivationOrNil context ].
	quietContext := nil.
	latest := anActivationOrNil.
	^ anActivationOrNil
]

{ #category : 'reporting calls' }
StliveRecorder >> leave: aSite in: aContext value: aValue [
	"Unwind blocks may still run, so the frames stay."

	| activation time |
	activation := (self activationOf: aContext at: aSite) ifNil: [ ^ self ].
	time := (activation moveTo: aSite) note: aSite of: activation value: aValue.
	activation exitedAt: time.
	(activation thread activationOf: aContext home) ifNotNil: [ :home | home exitedAt: time ]
]

{ #category : 'accessing' }
StliveRecorder >> live [

	^ live
]

{ #category : 'accessing' }
StliveRecorder >> live: someRecords [

	live := someRecords.
	self latest: nil
]

{ #category : 'reporting calls' }
StliveRecorder >> note: aSite in: aContext value: aValue [

	| activation |
	activation := latest.
	latestContext == aContext
		ifTrue: [ quietContext := aContext ]
		ifFalse: [ activation := (self activationOf: aContext at: aSite) ifNil: [ ^ self ] ].
	(activation moveTo: aSite) note: aSite of: activation value: aValue
]

{ #category : 'reporting changes' }
StliveRecorder >> noteChange: aSite in: anObject old: aValue [
	"No loop follows the last event, so that no other process gets in before the change is made."

	| process records index record |
	process := Processor activeProcess.
	records := live.
	index := records size.
	index = 0 ifTrue: [ ^ self ].
	quietContext := nil.
	[
	record := records at: index.
	(record writer == process or: [ self switch: record to: process ]) ifTrue: [ record log add: aSite on: anObject value: aValue ].
	index = 1 ] whileFalse: [ index := index - 1 ]
]

{ #category : 'reporting calls' }
StliveRecorder >> operator: aSite in: aContext value: aValue [
	"Arithmetic on numbers, and the counting of a loop, are most of what code does, and are no moments to come back to."

	| activation log |
	activation := latest.
	quietContext == aContext ifTrue: [ ^ activation moveTo: aSite ].
	latestContext == aContext ifFalse: [ activation := (self activationOf: aContext at: aSite) ifNil: [ ^ self ] ].
	log := activation moveTo: aSite.
	log latestSubject == activation ifFalse: [ log note: aSite of: activation value: aValue ]
]

{ #category : 'reporting calls' }
StliveRecorder >> return: aSite in: aContext value: aValue [

	| activation |
	activation := latest.
	latestContext == aContext ifFalse: [ activation := (self activationOf: aContext at: aSite) ifNil: [ ^ self ] ].
	self latest: (activation return: aSite value: aValue)
]

{ #category : 'reporting changes' }
StliveRecorder >> seesChanges [
	"Not those of the server, unless it is running the user's code: a condition, or a #printOn: under a guard."

	| process role |
	process := Processor activeProcess.
	role := process psValueAt: roleKey.
	^ role == nil or: [ role == #condition or: [ role == #server and: [ process priority = guardPriority ] ] ]
]

{ #category : 'initialization' }
StliveRecorder >> setGuardPriority: anInteger [

	guardPriority := anInteger.
	live := #(  ).
	roleKey := StliveExecution current keyOf: StliveRole.
	runKey := StliveExecution current keyOf: StliveCurrentRun.
	switchSite := StliveSite kind: #switch.
	signalSite := StliveSite kind: #signal
]

{ #category : 'reporting calls' }
StliveRecorder >> signal: anException [

	| process top |
	process := Processor activeProcess.
	(process psValueAt: roleKey) ifNotNil: [ ^ self ].
	top := ((self threadOf: process) ifNil: [ ^ self ]) liveTop ifNil: [ ^ self ].
	self latest: top.
	top thread log add: signalSite on: top value: anException
]

{ #category : 'private' }
StliveRecorder >> switch: aRecord to: aProcess [
	"Answer whether its changes are wanted. Those of the timer never end, and are nobody's concern."

	(StliveExecution current runsTimers: aProcess) ifTrue: [ ^ false ].
	self latest: nil.
	aRecord writer: aProcess.
	aRecord log add: switchSite on: ((aRecord threadOf: aProcess) ifNotNil: [ :thread | thread liveTop ]) value: aProcess.
	^ true
]

{ #category : 'private' }
StliveRecorder >> threadOf: aProcess [
	"nil unless it belongs to a recorded run. Its events follow."

	| record |
	record := ((aProcess psValueAt: runKey) ifNil: [ ^ nil ]) record ifNil: [ ^ nil ].
	record writer: aProcess.
	^ (record threadOf: aProcess) ifNil: [ record addThreadFor: aProcess ]
]
