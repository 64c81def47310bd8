"
I evaluate a breakpoint's condition in the process that hit it. There it sees that process's variables and locks, and lets no other process run sooner than it would have.

Whatever the code does, my caller goes on. An exception, a return to a frame below me, endless recursion and a time that is too long all become a StliveFailedExpression. Only an exception that another process sends, such as a timeout, gets through to the program.
"
Class {
	#name : 'StliveInlineGuard',
	#superclass : 'Object',
	#instVars : [
		'watchdog',
		'roleKey',
		'highestPriority',
		'process',
		'expression',
		'breakpoint',
		'context',
		'handled',
		'curtailed',
		'failure',
		'ticks',
		'priority',
		'isOver',
		'isPassing',
		'mayLeave',
		'next'
	],
	#category : 'Stlive-Breakpoints',
	#package : 'Stlive-Breakpoints'
}

{ #category : 'instance creation' }
StliveInlineGuard class >> watchedBy: aWatchdog [

	^ self basicNew setWatchdog: aWatchdog
]

{ #category : 'watching' }
StliveInlineGuard >> abandon: aReason [
	"The code's unwind blocks get two seconds."

	failure := aReason.
	ticks := watchdog ticksIn: 3000.
	self continueWith: [ :top :base | [ base return: nil ] asContextWithSender: top ]
]

{ #category : 'private' }
StliveInlineGuard >> baseBelow: aContext [
	"The frame of my #run, or nil if aContext is not above it."

	^ self baseBelow: aContext within: SmallInteger maxVal
]

{ #category : 'private' }
StliveInlineGuard >> baseBelow: aContext within: aCount [

	| each |
	each := aContext.
	1 to: aCount do: [ :ignored |
		each ifNil: [ ^ nil ].
		(each receiver == self and: [ each compiledCode method selector == #run ]) ifTrue: [ ^ each ].
		each := each sender ].
	^ nil
]

{ #category : 'watching' }
StliveInlineGuard >> continueWith: aBlock [

	| base list |
	base := (self baseBelow: process suspendedContext) ifNil: [ ^ self ].
	list := process suspend.
	(list isKindOf: Semaphore) ifTrue: [ StliveExecution current giveUpWaitOn: list in: process suspendedContext ].
	process suspendedContext: (aBlock value: process suspendedContext value: base); resume
]

{ #category : 'private' }
StliveInlineGuard >> finish [

	isOver := true.
	context := nil.
	priority ifNotNil: [ self restorePriority ].
	watchdog remove: self
]

{ #category : 'private' }
StliveInlineGuard >> handle: anException [

	(StliveExecution current isFromAnotherProcess: anException) ifTrue: [ self pass: anException ].
	((anException isKindOf: Notification) or: [ anException isKindOf: Warning ]) ifTrue: [ anException resume: nil ].
	failure := [ anException description asString ] on: Exception do: [ anException class name ]
]

{ #category : 'testing' }
StliveInlineGuard >> isOver [

	^ isOver
]

{ #category : 'watching' }
StliveInlineGuard >> isTooDeep [
	"At half the limit for a run, so that the program is not blamed."

	| limit |
	limit := StliveStack depthLimit // 2.
	^ (StliveExecution current is: process deeperThan: limit) and: [
		  (self baseBelow: process suspendedContext within: limit) isNil and: [ (self baseBelow: process suspendedContext) notNil ] ]
]

{ #category : 'accessing' }
StliveInlineGuard >> next [

	^ next
]

{ #category : 'accessing' }
StliveInlineGuard >> next: aGuard [

	next := aGuard
]

{ #category : 'private' }
StliveInlineGuard >> pass: anException [
	"Its handler is the program's code."

	isPassing := mayLeave := true.
	self restorePriority.
	StliveRole value: nil.
	[ anException pass ] ensure: [
		StliveRole value: #busy.
		isPassing := false ]
]

{ #category : 'private' }
StliveInlineGuard >> restorePriority [

	priority ifNil: [ ^ self ].
	StliveRole lower: process to: priority.
	priority := nil
]

{ #category : 'private' }
StliveInlineGuard >> run [

	^ handled ifCurtailed: curtailed
]

{ #category : 'initialization' }
StliveInlineGuard >> setWatchdog: aWatchdog [
	"I am used again and again, and making these blocks would be much of a false condition's time. A return from an unwind block takes the place of the return that is unwinding."

	| body handler |
	watchdog := aWatchdog.
	roleKey := StliveExecution current keyOf: StliveRole.
	highestPriority := aWatchdog server guardPriority.
	body := [ breakpoint valueOf: expression in: context ].
	handler := [ :exception | self handle: exception ].
	handled := [ body on: Exception do: handler ].
	curtailed := [
	             (mayLeave or: [ process isTerminating ]) ifFalse: [
		             failure ifNil: [ failure := 'it returns from a method of the program' ].
		             (self baseBelow: thisContext) return: nil ].
	             self finish ]
]

{ #category : 'watching' }
StliveInlineGuard >> tick [
	"In the watchdog's process. Slow code is lifted above other user code, so that its time is its own."

	isOver ifTrue: [ ^ self ].
	process isTerminated ifTrue: [ ^ isOver := true ].
	(isPassing or: [ process isSuspended or: [ process isTerminating ] ]) ifTrue: [ ^ self ].
	ticks := ticks + 1.
	(priority isNil and: [ ticks > (watchdog ticksIn: 100) ]) ifTrue: [ self useGuardPriority ].
	failure ifNotNil: [
		^ ticks > (watchdog ticksIn: 5000) ifTrue: [ self continueWith: [ :top :base | [ nil ] asContextWithSender: base sender ] ] ].
	ticks > (watchdog ticksIn: 5000) ifTrue: [ ^ self abandon: 'it took more than 5 seconds' ].
	self isTooDeep ifTrue: [ self abandon: 'it recurses without end' ]
]

{ #category : 'private' }
StliveInlineGuard >> useGuardPriority [

	priority := process priority.
	StliveRole lower: process to: highestPriority
]

{ #category : 'evaluating' }
StliveInlineGuard >> valueOf: anExpression for: aBreakpoint in: aContext [
	"Or a StliveFailedExpression."

	| answer reason |
	process := Processor activeProcess.
	expression := anExpression.
	breakpoint := aBreakpoint.
	context := aContext.
	failure := nil.
	ticks := 0.
	isOver := isPassing := mayLeave := false.
	process priority > highestPriority ifTrue: [ self useGuardPriority ].
	watchdog add: self.
	process psValueAt: roleKey put: #condition.
	answer := self run.
	process psValueAt: roleKey put: #busy.
	reason := failure.
	self finish.
	^ reason ifNil: [ answer ] ifNotNil: [ StliveFailedExpression because: reason ]
]
