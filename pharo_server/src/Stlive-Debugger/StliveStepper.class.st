"
I take a process from one stop to the next, from inside that process. I simulate, instruction by instruction, only the few contexts that I follow. Everything that they call runs natively above a StliveTrap, which hands control back to me when the call returns or is unwound; block traps do the same when native code enters a block that I follow.

On my own I am a plain continue, needed only while a frame runs code that was compiled before one of its breakpoints was set. My subclasses are the steps.
"
Class {
	#name : 'StliveStepper',
	#superclass : 'StliveDriver',
	#instVars : [
		'control',
		'origins',
		'focus',
		'callers',
		'missed',
		'unmovable',
		'sensitive',
		'justMyCode',
		'reason',
		'isLeaving',
		'isSimulating',
		'interruption',
		'blockTraps',
		'base',
		'goals'
	],
	#category : 'Stlive-Debugger',
	#package : 'Stlive-Debugger'
}

{ #category : 'instance creation' }
StliveStepper class >> in: aControl [

	^ self new setControl: aControl
]

{ #category : 'simulating' }
StliveStepper >> advance: aContext [

	control hasSignals ifTrue: [ ^ base privSender: (control signallingIn: aContext) ].
	(self endsOnReturnTo: aContext) ifTrue: [ self stopIn: aContext for: reason before: nil ].
	(self follows: aContext) ifFalse: [ self runNatively: aContext ].
	self simulate: aContext
]

{ #category : 'controlling' }
StliveStepper >> arriveAt: aStop [
	"A breakpoint on the first statement of a restarted frame is still the restart's stop. Pharo's termination keeps a caller, which may be a trap, on another stack."

	(reason = 'restart' and: [ aStop top == focus and: [ aStop reason = 'breakpoint' ] ]) ifTrue: [ aStop reason: reason ].
	control session process isTerminating ifFalse: [ StliveTrap removeAllBelow: aStop top ]
]

{ #category : 'simulating' }
StliveStepper >> check: aContext with: aCodeMap [

	| range |
	range := (aCodeMap statementAt: aContext pc) ifNil: [ ^ self ].
	(isLeaving and: [ aContext == focus ]) ifTrue: [ ^ isLeaving := false ].
	self checkBreakpointAt: range in: aContext.
	self reached: range in: aContext
]

{ #category : 'simulating' }
StliveStepper >> checkBreakpointAt: aRange in: aContext [

	| probe stop |
	probe := (missed at: aContext compiledCode method ifAbsent: [ ^ self ])
		         detect: [ :each | each range notNil and: [ each range first = aRange first ] ]
		         ifNone: [ ^ self ].
	StliveExecution current whileStoppedBefore: aContext do: [ stop := StliveBreakpoints current stopFor: probe in: aContext ].
	stop ifNotNil: [ control suspendAt: (stop before: aRange; continuation: aContext) ]
]

{ #category : 'testing' }
StliveStepper >> endsOnReturnTo: aContext [

	^ (callers includes: aContext) and: [ self isVisible: aContext ]
]

{ #category : 'testing' }
StliveStepper >> enters: aQuickMethod from: aContext [

	^ false
]

{ #category : 'controlling' }
StliveStepper >> finish [
	"Answer my block traps, released, or nil."

	interruption := #finished.
	isSimulating := false.
	goals do: [ :each | each beSpent ].
	goals ifNotEmpty: [ StliveBreakpoints current forgetSpentSoon ].
	^ self releaseBlockTraps
]

{ #category : 'traps' }
StliveStepper >> followUnwindingIn: aContext [
	"Where unwinding will land cannot be known, so I follow the code that does it."

	sensitive addUnwinder: aContext.
	aContext push: nil.
	self proceedIn: aContext
]

{ #category : 'testing' }
StliveStepper >> follows: aContext [

	^ (self stepsThrough: aContext) or: [ (missed includesKey: aContext compiledCode method) or: [ sensitive includes: aContext ] ]
]

{ #category : 'running natively' }
StliveStepper >> framesToRunFrom: aContext [
	"From aContext down to the one whose return brings the process back to a frame that matters to me; none if there is no such frame."

	| frames callee |
	frames := OrderedCollection new.
	callee := aContext.
	[ callee sender notNil ] whileTrue: [
		frames add: callee.
		((self endsOnReturnTo: callee sender) or: [ self follows: callee sender ]) ifTrue: [ ^ frames ].
		callee := callee sender ].
	^ #(  )
]

{ #category : 'simulating' }
StliveStepper >> hasMoved: aContext with: aCodeMap [
	"On the code with its probes, a frame needs no simulation, which is hundreds of times slower."

	(aCodeMap sendAt: aContext pc) ifNil: [ ^ false ].
	((self stepsThrough: aContext) or: [ unmovable identityIncludes: aContext compiledCode ]) ifTrue: [ ^ false ].
	(StliveExecution current moveContext: aContext to: StliveBreakpoints current probedCode) ifTrue: [ ^ true ].
	unmovable := unmovable copyWith: aContext compiledCode.
	^ false
]

{ #category : 'controlling' }
StliveStepper >> interruptFor: aReason [

	interruption := aReason
]

{ #category : 'simulating' }
StliveStepper >> interruptIn: aContext [

	interruption == #finished ifTrue: [ control leaveTo: aContext ].
	self stopIn: aContext for: interruption before: nil
]

{ #category : 'testing' }
StliveStepper >> isNeeded [

	^ missed notEmpty
]

{ #category : 'testing' }
StliveStepper >> isSimulating [

	^ isSimulating
]

{ #category : 'testing' }
StliveStepper >> isVisible: aContext [

	^ (origins isHidden: aContext) not and: [ justMyCode not or: [ origins isApplication: aContext compiledCode method ] ]
]

{ #category : 'initialization' }
StliveStepper >> justMyCode: aBoolean [

	justMyCode := aBoolean
]

{ #category : 'simulating' }
StliveStepper >> keepsSimulating [

	^ control hasSignals not
]

{ #category : 'running natively' }
StliveStepper >> leaveTo: aContext [

	isSimulating := false.
	(interruption notNil and: [ interruption ~~ #finished ]) ifTrue: [ self interruptIn: aContext ].
	control leaveTo: aContext
]

{ #category : 'traps' }
StliveStepper >> methodsToTrap [

	^ missed keys asArray
]

{ #category : 'starting' }
StliveStepper >> noteCallersOf: aContext [

	| context |
	context := aContext sender.
	[ context notNil and: [ callers size < 1000 ] ] whileTrue: [
		callers add: context.
		context := context sender ]
]

{ #category : 'controlling' }
StliveStepper >> noteCurtailed [

	isSimulating := false
]

{ #category : 'traps' }
StliveStepper >> onlyHome [
	"The one activation whose blocks I follow, if that is all I do."

	^ nil
]

{ #category : 'simulating' }
StliveStepper >> proceedIn: aContext [
	"Never returns. My own context always sits right on top of the one that I simulate, so that the process has a whole stack."

	isSimulating := true.
	StliveRole value: #busy.
	base := thisContext.
	base privSender: aContext.
	control restorePriority.
	control shield: [ [ true ] whileTrue: [ self advance: base sender ] ]
]

{ #category : 'simulating' }
StliveStepper >> reached: aStatementRange in: aContext [

	(self stepsThrough: aContext) ifTrue: [ self stopIn: aContext for: reason before: aStatementRange ]
]

{ #category : 'initialization' }
StliveStepper >> reason: aString [

	reason := aString
]

{ #category : 'traps' }
StliveStepper >> releaseBlockTraps [
	"Answer them, or nil."

	| traps |
	traps := blockTraps.
	blockTraps := nil.
	traps ifNotNil: [ traps release ].
	^ traps
]

{ #category : 'traps' }
StliveStepper >> reuseTraps: releasedTraps [

	blockTraps := StliveExecution current trapBlocksOf: self methodsToTrap for: self after: releasedTraps
]

{ #category : 'running natively' }
StliveStepper >> runNatively: aContext [
	"Returns only if aContext turns out to need simulation."

	| frames |
	interruption ifNotNil: [ self interruptIn: aContext ].
	frames := self framesToRunFrom: aContext.
	[ frames notEmpty and: [ sensitive addIfLooksAtCaller: frames last ] ] whileTrue: [ frames removeLast == aContext ifTrue: [ ^ self ] ].
	blockTraps ifNil: [ blockTraps := StliveExecution current trapBlocksOf: self methodsToTrap for: self ].
	(frames isEmpty or: [ StliveTrap isTrap: frames last ]) ifTrue: [ self leaveTo: aContext ].
	(StliveTrap in: control) beneath: frames last thenDo: [ self leaveTo: aContext ]
]

{ #category : 'initialization' }
StliveStepper >> setControl: aControl [

	control := aControl.
	origins := StliveOrigins current.
	callers := IdentitySet new.
	sensitive := StliveSensitiveFrames new.
	unmovable := goals := #(  ).
	justMyCode := true.
	reason := 'step'.
	isLeaving := isSimulating := false
]

{ #category : 'starting' }
StliveStepper >> setGoals: someGoals [

	goals := someGoals.
	control server privileged: [ StliveBreakpoints current addTransient: goals ]
]

{ #category : 'simulating' }
StliveStepper >> simulate: aContext [
	"Until another context is on top, or aContext runs other code."

	| probes needsMap isOnBudget map next enters |
	probes := missed at: aContext compiledCode method ifAbsent: [ nil ].
	needsMap := probes notNil or: [ self stepsThrough: aContext ].
	isOnBudget := needsMap not and: [ sensitive isOnBudget: aContext ].
	enters := [ :method | self enters: method from: aContext ].
	[
	interruption ifNotNil: [ self interruptIn: aContext ].
	needsMap ifTrue: [ self check: aContext with: (map := control codeMapOf: aContext) ].
	(probes notNil and: [ self hasMoved: aContext with: map ]) ifTrue: [ ^ self ].
	next := probes
		        ifNil: [ StliveExecution current step: aContext beneath: base entering: enters ]
		        ifNotNil: [ self step: aContext entering: enters missing: probes ].
	next == aContext and: [ blockTraps ifNotNil: [ blockTraps noteTopOf: aContext ]. self keepsSimulating and: [ isOnBudget not or: [ sensitive spend ] ] ] ] whileTrue
]

{ #category : 'starting' }
StliveStepper >> startAt: aStop [

	| frame |
	frame := aStop focusJustMyCode: justMyCode.
	isLeaving := aStop isBeforeStatement.
	(frame notNil and: [ frame isApplication not ]) ifTrue: [ justMyCode := false ].
	self startIn: (frame ifNil: [ aStop top ] ifNotNil: [ frame context ])
]

{ #category : 'starting' }
StliveStepper >> startIn: aContext [

	focus := aContext.
	missed := StliveBreakpoints current missedFrom: aContext
]

{ #category : 'simulating' }
StliveStepper >> step: aContext entering: aBlock missing: someProbes [
	"A block that aContext makes may run in another process, or after I am gone, so it gets the code with the probes."

	| slotProbe next |
	slotProbe := someProbes
		             detect: [ :each | each slotName notNil and: [ StliveExecution current isAboutToAssign: each slotName in: aContext ] ]
		             ifNone: [ nil ].
	next := StliveExecution current step: aContext beneath: base entering: aBlock.
	StliveExecution current moveBlockOnTopOf: aContext to: StliveBreakpoints current probedCode.
	slotProbe ifNotNil: [
		(StliveBreakpoints current stopFor: slotProbe in: aContext) ifNotNil: [ :stop | control suspendAt: (stop continuation: next) ] ].
	^ next
]

{ #category : 'testing' }
StliveStepper >> stepsThrough: aContext [
	"Whether the step ends at a statement of aContext."

	^ false
]

{ #category : 'simulating' }
StliveStepper >> stopIn: aContext for: aReason before: aRangeOrNil [
	"Returns only if the process cannot stop here."

	| stop |
	(StliveExecution current holdsSystemLock: aContext) ifTrue: [ ^ self ].
	stop := (StliveStop reason: aReason top: aContext in: control) continuation: aContext.
	aRangeOrNil ifNotNil: [ stop before: aRangeOrNil ].
	control suspendAt: stop
]

{ #category : 'traps' }
StliveStepper >> wantsBlock: aContext [

	^ Processor activeProcess == control session process and: [
		  isSimulating not and: [ StliveRole value isNil and: [ StliveRole busyDuring: [ self follows: aContext ] ] ] ]
]
