"
I write recovery snapshots, from which an image that is killed gets its objects back. They are separate from the snapshot that the user saves.

A snapshot stops the image for about as long as a full garbage collection. So I write one only if something may have changed, wait for a moment when no client asks for anything, and leave fifty times the last pause between two, for each second of quietTime. What never leaves such a moment, and what a background process changes, is written when it is overdue.

While no object can have changed since the last snapshot, and the user has no process, the file at markPath exists. It tells the launcher that an image which hangs can be restarted at no loss.
"
Class {
	#name : 'StliveRecovery',
	#superclass : 'StliveService',
	#instVars : [
		'quietTime',
		'markPath',
		'isMarked',
		'watch',
		'changes',
		'savedChanges',
		'changesBeforeSave',
		'requestedChanges',
		'changedAt',
		'busyAt',
		'writtenAt',
		'pause',
		'input'
	],
	#category : 'Stlive-Recovery',
	#package : 'Stlive-Recovery'
}

{ #category : 'events' }
StliveRecovery >> aboutToCountObjects [

	watch forgetPlaces
]

{ #category : 'events' }
StliveRecovery >> aboutToRun [

	self stateChanged
]

{ #category : 'events' }
StliveRecovery >> aboutToSave [

	watch hasAnyRun ifTrue: [ self noteChange ].
	changesBeforeSave := changes
]

{ #category : 'events' }
StliveRecovery >> commandFinished [

	busyAt := self now
]

{ #category : 'starting' }
StliveRecovery >> endInterruptedRuns [
	"They may hold locks of the user's, which unwinding gives back."

	| processes |
	processes := self interruptedProcesses.
	self interruptedProcesses: #(  ).
	processes do: [ :each |
		server fork: [ StliveGuard value: [ each terminate ] within: 2000 ifFailed: [ :text | nil ] ifStuck: [ each suspend ] ] named: 'unwinder' ]
]

{ #category : 'starting' }
StliveRecovery >> holdInterruptedRuns [
	"In an image that starts from a recovery snapshot, before they can go on and do again what they have done since."

	self interruptedProcesses do: [ :each | each priority: server runPriority; suspend ]
]

{ #category : 'initialization' }
StliveRecovery >> initialize [

	super initialize.
	watch := StliveProcessWatch new.
	changes := savedChanges := requestedChanges := pause := 0.
	busyAt := self now.
	isMarked := false
]

{ #category : 'private' }
StliveRecovery >> interruptedProcesses [

	^ StliveStore at: 'interrupted processes' ifAbsentPut: [ #(  ) ]
]

{ #category : 'private' }
StliveRecovery >> interruptedProcesses: someProcesses [

	StliveStore at: 'interrupted processes' put: someProcesses
]

{ #category : 'private' }
StliveRecovery >> isDue [

	| gap |
	changes = savedChanges ifTrue: [ ^ false ].
	gap := pause * quietTime / 20.
	(writtenAt notNil and: [ self now - writtenAt < gap ]) ifTrue: [ ^ false ].
	^ (requestedChanges > savedChanges and: [ self isQuiet ]) or: [ self now - changedAt >= (quietTime * 30) ]
]

{ #category : 'private' }
StliveRecovery >> isQuiet [
	"The longer the pause, the surer I have to be that nobody is about to ask."

	^ self now - busyAt >= (quietTime * (1 max: pause / 250))
]

{ #category : 'private' }
StliveRecovery >> look [

	| lastInput |
	StliveSilentChanges current catchUp.
	self isQuiet ifTrue: [ watch searchIfDue ].
	watch hasAnyRun ifTrue: [ self noteChange ].
	watch isEvaluating ifTrue: [ busyAt := self now ].
	lastInput := StliveHost current lastInput.
	input == lastInput ifFalse: [ self stateChanged ].
	input := lastInput.
	(isMarked and: [ watch hasProcess ]) ifTrue: [ self unmark ].
	self isDue ifFalse: [ ^ self ].
	StliveLedger current exclusively: [ (self isDue and: [ watch isAnyInSystemLock not ]) ifTrue: [ self write ] ]
]

{ #category : 'private' }
StliveRecovery >> mark [

	(markPath isNil or: [ isMarked or: [ changes > savedChanges or: [ input notNil or: [ watch hasProcess ] ] ] ]) ifTrue: [ ^ self ].
	isMarked := true.
	[ StliveHost current append: '' toFile: markPath ] on: Error do: [ :error | server log: 'recovery: ' , error description ]
]

{ #category : 'private' }
StliveRecovery >> noteChange [

	changes = savedChanges ifTrue: [ changedAt := self now ].
	changes := changes + 1
]

{ #category : 'private' }
StliveRecovery >> noteRequestedChange [

	self noteChange.
	requestedChanges := changes.
	busyAt := self now
]

{ #category : 'private' }
StliveRecovery >> now [

	^ Time millisecondClockValue
]

{ #category : 'events' }
StliveRecovery >> saved [

	savedChanges := changesBeforeSave.
	changedAt := self now.
	self mark
]

{ #category : 'events' }
StliveRecovery >> sessionEnded: aSession [

	self stateChanged
]

{ #category : 'events' }
StliveRecovery >> sessionSuspended: aSession [

	self stateChanged
]

{ #category : 'lifecycle' }
StliveRecovery >> start [

	self endInterruptedRuns
]

{ #category : 'starting' }
StliveRecovery >> startAfterQuiet: seconds mark: aPath [
	"Once the change log has been replayed. The log and the files make again all that has happened until now."

	quietTime := seconds * 1000.
	markPath := aPath.
	input := StliveHost current lastInput.
	savedChanges := changes.
	self mark.
	"Pharo 12 announces each save among the changes of code."
	StliveCompiler current whenCodeChangesDo: [ :announcement | announcement class name = #SnapshotDone ifFalse: [ self noteRequestedChange ] ] for: self.
	server fork: [ self watch ] named: 'recovery'
]

{ #category : 'events' }
StliveRecovery >> stateChanged [

	self noteRequestedChange.
	self unmark
]

{ #category : 'lifecycle' }
StliveRecovery >> stop [

	isMarked := false.
	StliveCompiler current unsubscribe: self
]

{ #category : 'private' }
StliveRecovery >> unmark [

	isMarked ifFalse: [ ^ self ].
	isMarked := false.
	[ StliveHost current deleteFile: markPath ] on: Error do: [ :error | server log: 'recovery: ' , error description ]
]

{ #category : 'private' }
StliveRecovery >> watch [

	[ true ] whileTrue: [
		(Delay forMilliseconds: (500 min: quietTime / 2) ceiling) wait.
		[ self look ] on: Error do: [ :error |
			server log: 'No recovery snapshot was written: ' , error messageText asString.
			(Delay forMilliseconds: (quietTime * 5) ceiling) wait ] ]
]

{ #category : 'private' }
StliveRecovery >> write [

	| started |
	started := self now.
	self interruptedProcesses: ((StliveRuns current active reject: [ :each | each operation isNil ]) flatCollect: [ :each | each processes ]).
	[ StliveSnapshots current writeRecoverySnapshot ] ensure: [
		self interruptedProcesses: #(  ).
		writtenAt := self now.
		pause := writtenAt - started ].
	self saved.
	watch searchAgain
]

{ #category : 'writing' }
StliveRecovery >> writeNow [

	StliveLedger current exclusively: [ self write ]
]
