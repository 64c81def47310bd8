"
I evaluate a breakpoint's condition in the process that hit it. There it sees that process's variables and locks, and lets no other process run sooner than it would have.

Whatever the code does, my caller goes on. An exception, a return to a frame below me, endless recursion and a time that is too long all become my #failure. Only an exception that another process sends, such as a timeout, gets through to the program.
"
Class {
	#name : 'StliveInlineGuard',
	#superclass : 'Object',
	#instVars : [
		'watchdog',
		'process',
		'escape',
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
	self continueWith: [ :top | escape asContextWithSender: top ]
]

{ #category : 'watching' }
StliveInlineGuard >> continueWith: aBlock [

	| list |
	list := process suspend.
	(list isKindOf: Semaphore) ifTrue: [ StliveExecution current giveUpWaitOn: list in: process suspendedContext ].
	process suspendedContext: (aBlock value: process suspendedContext); resume
]

{ #category : 'accessing' }
StliveInlineGuard >> failure [
	"Why there is no value, or nil."

	^ failure
]

{ #category : 'private' }
StliveInlineGuard >> finish [

	isOver := true.
	watchdog dropFinished.
	self restorePriority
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

	| context limit |
	limit := StliveStack depthLimit // 2.
	(StliveExecution current is: process deeperThan: limit) ifFalse: [ ^ false ].
	context := process suspendedContext.
	limit timesRepeat: [
		context == escape outerContext ifTrue: [ ^ false ].
		context := context sender ].
	^ true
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
StliveInlineGuard >> run: anExpression for: aBreakpoint in: aContext [
	"A return from an unwind block takes the place of the return that is unwinding."

	escape := [ ^ nil ].
	^ [ [ aBreakpoint valueOf: anExpression in: aContext ] on: Exception do: [ :exception | self handle: exception ] ] ifCurtailed: [
		  (mayLeave or: [ process isTerminating ]) ifFalse: [
			  failure ifNil: [ failure := 'it returns from a method of the program' ].
			  ^ nil ].
		  self finish ]
]

{ #category : 'initialization' }
StliveInlineGuard >> setWatchdog: aWatchdog [

	watchdog := aWatchdog.
	process := Processor activeProcess.
	ticks := 0.
	isOver := isPassing := mayLeave := false
]

{ #category : 'watching' }
StliveInlineGuard >> tick [
	"In the watchdog's process. Slow code is lifted above other user code, so that its time is its own."

	process isTerminated ifTrue: [ isOver := true ].
	(isOver or: [ isPassing or: [ escape isNil or: [ process isSuspended or: [ process isTerminating ] ] ] ]) ifTrue: [ ^ self ].
	ticks := ticks + 1.
	(priority isNil and: [ ticks > (watchdog ticksIn: 100) ]) ifTrue: [ self useGuardPriority ].
	failure ifNotNil: [
		^ ticks > (watchdog ticksIn: 5000) ifTrue: [ self continueWith: [ :top | [ nil ] asContextWithSender: escape outerContext sender ] ] ].
	ticks > (watchdog ticksIn: 5000) ifTrue: [ ^ self abandon: 'it took more than 5 seconds' ].
	self isTooDeep ifTrue: [ self abandon: 'it recurses without end' ]
]

{ #category : 'private' }
StliveInlineGuard >> useGuardPriority [

	priority := process priority.
	StliveRole lower: process to: watchdog server guardPriority
]

{ #category : 'evaluating' }
StliveInlineGuard >> valueOf: anExpression for: aBreakpoint in: aContext [
	"The answer means nothing if there is a #failure."

	| answer |
	process priority > watchdog server guardPriority ifTrue: [ self useGuardPriority ].
	watchdog add: self.
	answer := self run: anExpression for: aBreakpoint in: aContext.
	self finish.
	^ answer
]
