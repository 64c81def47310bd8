"
I get every exception that nothing handles, in any process, and turn it into a stop, or into the end of that one process if its owner does not stop for it. It never ends the image.
"
Class {
	#name : 'StliveExceptions',
	#superclass : 'StliveService',
	#category : 'Stlive-Runs',
	#package : 'Stlive-Runs'
}

{ #category : 'private' }
StliveExceptions >> giveUpAt: aStop [
	"The process ends, unless its operation has more parts to run."

	| session skip |
	session := aStop control session.
	skip := (session isRoot and: [ session isQuiet not and: [ session isTerminating not ] ]) ifTrue: [
		        session run operation ifNotNil: [ :operation | operation partSkipper ] ].
	skip ifNil: [ ^ aStop control dieHereAt: aStop ].
	server privileged: [ session reportFailure: aStop ].
	skip value
]

{ #category : 'private' }
StliveExceptions >> handle: anException for: aReason [

	| stop isWanted |
	server privileged: [
		| run |
		run := StliveCurrentRun value.
		isWanted := (self ownersDeciding: run) anySatisfy: [ :each | each stopsOn: aReason ].
		(run notNil and: [ run isQuiet and: [ run root process == Processor activeProcess ] ]) ifTrue: [ isWanted := false ].
		(run notNil and: [ run isAttended not and: [ run root process ~~ Processor activeProcess ] ]) ifTrue: [ isWanted := false ].
		(isWanted and: [ self isLibraryInLock: anException signalerContext ]) ifTrue: [
			server log: 'A process of the library failed inside a lock: ' , anException description.
			isWanted := false ].
		stop := self stopFor: anException reason: aReason wanted: isWanted in: run ].
	stop ifNil: [ ^ nil ].
	isWanted ifTrue: [ self suspendAt: stop ] ifFalse: [ self giveUpAt: stop ].
	^ nil
]

{ #category : 'handling' }
StliveExceptions >> handleError: anException [

	| reason |
	"Old code has yet to learn of a name that was defined while it was stopped."
	(StliveUndeclaredAccess isCauseOf: anException) ifTrue: [ (StliveUndeclaredAccess of: anException) repeatIfDefined ].
	reason := self reasonFor: anException.
	^ StliveRole value == #server
		  ifTrue: [ self handleInServer: anException for: reason ]
		  ifFalse: [ self handle: anException for: reason ]
]

{ #category : 'private' }
StliveExceptions >> handleInServer: anException for: aReason [

	aReason = 'halt' ifTrue: [ ^ nil ].
	server log: Processor activeProcess name , ': ' , anException description.
	Processor activeProcess terminate
]

{ #category : 'handling' }
StliveExceptions >> handleNotification: aNotification [

	^ nil
]

{ #category : 'handling' }
StliveExceptions >> handleWarning: aWarning [

	StliveRole value ifNil: [ self handle: aWarning for: 'warning' ].
	^ nil
]

{ #category : 'private' }
StliveExceptions >> isLibraryInLock: aContext [
	"Whether a process with none of the user's code holds a lock. Suspending it would hold up whoever needs that next: on a full disk Epicea's writer fails so, and every compile needs its lock."

	| isInLock |
	isInLock := false.
	(StliveCurrentRun value notNil and: [ StliveCurrentRun value operation notNil and: [ StliveCurrentRun value root process == Processor activeProcess ] ])
		ifTrue: [ ^ false ].
	^ (StliveStack from: aContext detectContext: [ :each |
		   | method |
		   method := each compiledCode method.
		   isInLock := isInLock or: [ method selector == #critical: ].
		   StliveOrigins current isApplication: method ]) isNil and: [ isInLock ]
]

{ #category : 'private' }
StliveExceptions >> ownersDeciding: aRunOrNil [
	"The outcome of a plain run of tests depends on nobody's filters, so it has the defaults."

	| attached |
	(aRunOrNil notNil and: [ aRunOrNil isAttended not ]) ifTrue: [ ^ { StliveOwner id: 'tests' } ].
	attached := StliveRuns current owners select: [ :each | each isGlobal ].
	^ attached copyWith: (aRunOrNil ifNil: [ StliveRuns current shell ] ifNotNil: [ aRunOrNil owner ])
]

{ #category : 'private' }
StliveExceptions >> reasonFor: anException [

	(anException isKindOf: Halt) ifTrue: [ ^ 'halt' ].
	^ (anException class withAllSuperclasses anySatisfy: [ :each | #( #TestFailure #AssertionFailure ) includes: each name ])
		  ifTrue: [ 'assertion' ]
		  ifFalse: [ 'exception' ]
]

{ #category : 'lifecycle' }
StliveExceptions >> start [

	StliveHost current sendUnhandledErrorsTo: self
]

{ #category : 'private' }
StliveExceptions >> stopFor: anException reason: aReason wanted: isWanted in: aRunOrNil [
	"Answer nil if the process simply goes on."

	(isWanted not and: [ #( 'halt' 'warning' ) includes: aReason ]) ifTrue: [
		aRunOrNil ifNotNil: [ aRunOrNil output warn: anException description ].
		^ nil ].
	^ (StliveStop reason: aReason top: anException signalerContext in: StliveRuns current activeSession control)
		  exception: anException
]

{ #category : 'testing' }
StliveExceptions >> stopsFor: anException in: aRun [

	| reason |
	reason := self reasonFor: anException.
	^ (self ownersDeciding: aRun) anySatisfy: [ :each | each stopsOn: reason ]
]

{ #category : 'handling' }
StliveExceptions >> suspendAt: aStop [
	"At an exception that nothing handles. Returns if the signal is to answer nil."

	aStop control suspendHereAt: aStop.
	(StliveUndeclaredAccess isCauseOf: aStop exception) ifTrue: [ (StliveUndeclaredAccess of: aStop exception) repeat ]
]
