"
I move one session's process. A stop signals nothing that user code could handle: the process simply waits in #suspendAt:, on top of its own stack, until it is given an action. Every action then runs in that same process, so unwind blocks, locks and process variables behave as they would without a debugger, and user code runs at full speed.

Neither #suspendAt: nor an action ever returns. They leave by going on in one of the user's contexts.
The actions are in Stlive-Debugger. While one is under way, stepper is its StliveDriver.
"
Class {
	#name : 'StliveControl',
	#superclass : 'Object',
	#instVars : [
		'session',
		'stepper',
		'action',
		'wake',
		'priority',
		'codeMaps',
		'codeGeneration',
		'lastHome',
		'lastTraps',
		'interruption',
		'signals'
	],
	#category : 'Stlive-Runs',
	#package : 'Stlive-Runs'
}

{ #category : 'instance creation' }
StliveControl class >> for: aSession [

	^ self new setSession: aSession
]

{ #category : 'stopping' }
StliveControl >> abandon [

	session ended.
	Processor activeProcess suspend
]

{ #category : 'private' }
StliveControl >> answering: aValue to: aContext [

	^ [ aValue ] asContextWithSender: aContext
]

{ #category : 'interrupting' }
StliveControl >> canStop: aProcess [
	"Not in server code, which may hold the server's locks."

	^ (StliveExecution current valueOf: StliveRole in: aProcess) isNil and: [ (StliveExecution current holdsSystemLock: aProcess suspendedContext) not ]
]

{ #category : 'private' }
StliveControl >> claimStepper [
	"Sent from native code. Answer the stepper, which is to take over, or nil. The role comes first, so that no pause ends that step in between."

	stepper ifNil: [ ^ nil ].
	StliveRole value: #busy.
	^ stepper ifNil: [
		  StliveRole value: nil.
		  nil ]
]

{ #category : 'accessing' }
StliveControl >> codeMapOf: aContext [

	codeGeneration == StliveExecution current codeGeneration ifFalse: [
		codeGeneration := StliveExecution current codeGeneration.
		codeMaps := IdentityDictionary new ].
	^ codeMaps at: aContext compiledCode ifAbsentPut: [ StliveCompiler current codeMapOf: aContext compiledCode ]
]

{ #category : 'stopping' }
StliveControl >> dieAt: aStop [
	"End the process because of aStop, which the session keeps as the cause."

	self enterServer.
	session isTerminating ifTrue: [ self passWhileTerminating: aStop ].
	session noteStop: aStop.
	aStop release.
	self server fork: [ session terminate ] named: 'termination'.
	Semaphore new wait.
	self leaveTo: aStop continuation
]

{ #category : 'stopping' }
StliveControl >> dieHereAt: aStop [

	self dieAt: (aStop continuation: (self answering: nil to: thisContext sender))
]

{ #category : 'interrupting' }
StliveControl >> divertFor: aReason [

	| process list top stop |
	process := session process.
	list := process suspend.
	top := process suspendedContext.
	stop := StliveStop reason: aReason top: top in: self.
	stop continuation: top.
	(list isKindOf: Semaphore) ifTrue: [
		"Suspending took it off the semaphore, so it has to wait again when it goes on."
		top pop.
		stop continuation: ([ StliveExecution current waitAgainOn: list in: top ] asContextWithSender: top) ].
	priority ifNil: [ priority := process priority ].
	process suspendedContext: ([ self suspendAt: stop ] asContextWithSender: top).
	process priority: self server privilegedPriority; resume
]

{ #category : 'stepping' }
StliveControl >> endStep [

	stepper ifNotNil: [ lastTraps := stepper finish ].
	stepper := nil
]

{ #category : 'private' }
StliveControl >> enterServer [

	StliveRole value: #busy.
	priority ifNil: [ priority := session process priority ].
	session process priority: self server privilegedPriority
]

{ #category : 'stopping' }
StliveControl >> forgetFrames [
	"An ended session is kept for a rerun, and the objects in these would pass for live data."

	action := lastHome := lastTraps := nil.
	signals := #(  )
]

{ #category : 'other processes' }
StliveControl >> hasSignals [

	^ signals notEmpty
]

{ #category : 'interrupting' }
StliveControl >> interruptFor: aReason [
	"Sent from another process. Where the target cannot stop, it gets time to leave; a breakpoint that it passes meanwhile stops it."

	| deadline |
	interruption := aReason.
	self server servicesDo: [ :each | each interruptionWanted ].
	deadline := Time millisecondClockValue + 6000.
	[ self tryToInterruptForcing: Time millisecondClockValue > deadline ] whileFalse: [ (Delay forMilliseconds: 1) wait ]
]

{ #category : 'interrupting' }
StliveControl >> interruption [
	"The reason for which someone waits to stop the process, or nil."

	^ interruption
]

{ #category : 'stepping' }
StliveControl >> leaveServer [

	self restorePriority.
	StliveRole value: nil
]

{ #category : 'stepping' }
StliveControl >> leaveTo: aContext [
	"A shield below me would keep a signal that comes after I have looked for one, so I cut it off first."

	self leaveServer.
	thisContext privSender: aContext.
	StliveExecution current continueIn: (self hasSignals ifTrue: [ self signallingIn: aContext ] ifFalse: [ aContext ])
]

{ #category : 'stopping' }
StliveControl >> passWhileTerminating: aStop [
	"Nothing stops any more. An unwind block that fails is given up, and the others still run."

	| block |
	aStop isFailure ifFalse: [ self leaveTo: aStop continuation ].
	aStop exception ifNotNil: [ session run output warn: 'While unwinding: ' , aStop exceptionText ].
	StliveStack from: aStop top detectContext: [ :unwind |
		(unwind isUnwindContext and: [ unwind unwindComplete == true ]) ifTrue: [
			block := StliveStack from: aStop top detectContext: [ :each | each closure == unwind unwindBlock ] ].
		block notNil ].
	block ifNil: [ self abandon ].
	self leaveServer.
	block return: nil
]

{ #category : 'stepping' }
StliveControl >> restorePriority [

	priority ifNil: [ ^ self ].
	StliveRole lower: session process to: priority.
	priority := nil
]

{ #category : 'accessing' }
StliveControl >> server [

	^ session server
]

{ #category : 'accessing' }
StliveControl >> session [

	^ session
]

{ #category : 'initialization' }
StliveControl >> setSession: aSession [

	session := aSession.
	signals := #(  ).
	codeMaps := IdentityDictionary new
]

{ #category : 'other processes' }
StliveControl >> shield: aBlock [
	"Evaluate server code that stops or steps the process, on top of the user's frames. An exception that another process signals in it meanwhile waits for user code."

	^ [ aBlock ifCurtailed: [ session process isTerminating ifTrue: [ self yieldToTermination ] ] ]
		  on: Exception
		  do: [ :exception |
			  (StliveExecution current isFromAnotherProcess: exception) ifFalse: [ exception pass ].
			  signals := signals copyWith: exception.
			  exception resumeUnchecked: nil ]
]

{ #category : 'other processes' }
StliveControl >> signallingIn: aContext [
	"A context that signals the first exception which has waited and, if that is resumed, goes on in aContext."

	| exception |
	exception := signals first.
	signals := signals allButFirst.
	^ [
	  exception signal.
	  self claimStepper ifNil: [ self leaveTo: aContext ] ifNotNil: [ :current | current proceedIn: aContext ] ] asContextWithSender: aContext
]

{ #category : 'stopping' }
StliveControl >> suspendAt: aStop [

	self enterServer.
	interruption := nil.
	stepper ifNotNil: [ stepper arriveAt: aStop ].
	self endStep.
	session isTerminating ifTrue: [ self passWhileTerminating: aStop ].
	session isQuiet ifTrue: [ self dieAt: aStop ].
	action := nil.
	wake := Semaphore new.
	self shield: [
		StliveTimeLimits current holdFor: aStop.
		aStop presentDuring: [
			session suspendedAt: aStop.
			self waitForAction ] ].
	action ifNotNil: [ action value ].
	self yieldToTermination.
	self leaveTo: aStop continuation
]

{ #category : 'stopping' }
StliveControl >> suspendHereAt: aStop [
	"When the stop is resumed, this send returns."

	self suspendAt: (aStop continuation: (self answering: nil to: thisContext sender))
]

{ #category : 'interrupting' }
StliveControl >> tryToInterruptForcing: isForced [

	^ self server critical: [
		  | reason process |
		  reason := interruption.
		  process := session process.
		  (reason notNil and: [ session isRunning and: [ process isTerminated not ] ]) ifTrue: [
			  (stepper notNil and: [ stepper isSimulating ])
				  ifTrue: [ stepper interruptFor: reason ]
				  ifFalse: [
					  (isForced or: [ self canStop: process ]) ifFalse: [ ^ false ].
					  self divertFor: reason ] ].
		  interruption := nil.
		  true ]
]

{ #category : 'stopping' }
StliveControl >> waitForAction [
	"Terminating a process lets it finish an unwind block that it is in; that wakes it with no action."

	[
	wake wait.
	action isNil and: [ session process isTerminating not ] ] whileTrue
]

{ #category : 'other processes' }
StliveControl >> yieldToTermination [
	"Another process has taken this one out of a stop or a step, and has chosen its priority. What runs next is user code."

	priority := nil.
	stepper ifNotNil: [ stepper noteCurtailed ].
	(session isSuspended and: [ session isTerminating not ]) ifTrue: [ session resumed ].
	StliveRole value: nil
]
