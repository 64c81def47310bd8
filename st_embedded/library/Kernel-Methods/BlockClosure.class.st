"
A block of code with the variables around it.
"
Class {
	#name : 'BlockClosure',
	#superclass : 'Object',
	#category : 'Kernel-Methods',
	#package : 'Kernel-Methods'
}

{ #category : 'accessing' }
BlockClosure >> argumentCount [

	<primitive: 'Block.argumentCount'>
	^ self primitiveFailed
]

{ #category : 'accessing' }
BlockClosure >> argumentNames [

	^ self compiledBlock argumentNames
]

{ #category : 'scheduling' }
BlockClosure >> asContext [

	^ self asContextWithSender: nil
]

{ #category : 'scheduling' }
BlockClosure >> asContextWithSender: aContext [

	<primitive: 'Block.asContext'>
	^ self primitiveFailed
]

{ #category : 'exceptions' }
BlockClosure >> assert [

	self assert: self
]

{ #category : 'accessing' }
BlockClosure >> compiledBlock [

	<primitive: 'Block.code'>
	^ self primitiveFailed
]

{ #category : 'evaluating' }
BlockClosure >> cull: first [

	^ self numArgs = 0 ifTrue: [ self value ] ifFalse: [ self value: first ]
]

{ #category : 'evaluating' }
BlockClosure >> cull: first cull: second [

	^ self numArgs < 2 ifTrue: [ self cull: first ] ifFalse: [ self value: first value: second ]
]

{ #category : 'evaluating' }
BlockClosure >> cull: first cull: second cull: third [

	<primitive: 'Block.cull'>
	^ self numArgsError: 3
]

{ #category : 'evaluating' }
BlockClosure >> cull: first cull: second cull: third cull: fourth [

	<primitive: 'Block.cull'>
	^ self numArgsError: 4
]

{ #category : 'controlling' }
BlockClosure >> doWhileFalse: condition [

	^ [ self value. condition value ] whileFalse
]

{ #category : 'controlling' }
BlockClosure >> doWhileTrue: condition [

	^ [ self value. condition value ] whileTrue
]

{ #category : 'exceptions' }
BlockClosure >> ensure: aBlock [
	"Context reads `aBlock` and `complete` by position when it unwinds."

	<contextRole: #unwind>
	| complete returnValue |
	returnValue := self value.
	complete ifNil: [
		complete := true.
		aBlock value ].
	^ returnValue
]

{ #category : 'scheduling' }
BlockClosure >> fork [

	^ self newProcess resume
]

{ #category : 'scheduling' }
BlockClosure >> forkAndWait [

	| done |
	done := Semaphore new.
	[ self ensure: [ done signal ] ] fork.
	done wait
]

{ #category : 'scheduling' }
BlockClosure >> forkAt: priority [

	^ self newProcess priority: priority; resume
]

{ #category : 'scheduling' }
BlockClosure >> forkAt: priority named: name [

	^ self newProcess priority: priority; name: name; resume
]

{ #category : 'scheduling' }
BlockClosure >> forkNamed: name [

	^ self newProcess name: name; resume
]

{ #category : 'accessing' }
BlockClosure >> home [

	^ self outerContext home
]

{ #category : 'accessing' }
BlockClosure >> homeMethod [

	^ self compiledBlock homeMethod
]

{ #category : 'exceptions' }
BlockClosure >> ifCurtailed: aBlock [

	<contextRole: #unwind>
	| complete returnValue |
	returnValue := self value.
	complete := true.
	^ returnValue
]

{ #category : 'exceptions' }
BlockClosure >> ifError: aBlock [

	^ self on: Error do: [ :error | aBlock cull: error ]
]

{ #category : 'testing' }
BlockClosure >> isBlock [

	^ true
]

{ #category : 'testing' }
BlockClosure >> isClosure [

	^ true
]

{ #category : 'accessing' }
BlockClosure >> method [

	^ self compiledBlock
]

{ #category : 'evaluating' }
BlockClosure >> millisecondsToRun [

	^ self timeToRun asMilliSeconds
]

{ #category : 'scheduling' }
BlockClosure >> newProcess [

	^ Process forContext: [ self value. Processor terminateRealActive ] asContext priority: Processor activePriority
]

{ #category : 'scheduling' }
BlockClosure >> newProcessWith: anArray [

	^ [ self valueWithArguments: anArray ] newProcess
]

{ #category : 'accessing' }
BlockClosure >> numArgs [

	<primitive: 'Block.argumentCount'>
	^ self primitiveFailed
]

{ #category : 'evaluating' }
BlockClosure >> numArgsError: count [

	^ ArgumentsCountMismatch new expectedArgumentsCount: self numArgs; calledArgumentsCount: count; signal
]

{ #category : 'exceptions' }
BlockClosure >> on: exception do: handlerAction [

	<contextRole: #handler>
	^ self value
]

{ #category : 'exceptions' }
BlockClosure >> onDNU: aSelector do: aBlock [

	^ self on: MessageNotUnderstood do: [ :error | error message selector == aSelector ifTrue: [ aBlock cull: error ] ifFalse: [ error pass ] ]
]

{ #category : 'exceptions' }
BlockClosure >> onErrorDo: aBlock [

	^ self on: Error do: [ :error | aBlock cull: error ]
]

{ #category : 'accessing' }
BlockClosure >> outerContext [

	<primitive: 'Block.outerContext'>
	^ self primitiveFailed
]

{ #category : 'printing' }
BlockClosure >> printOn: aStream [

	aStream nextPutAll: self compiledBlock sourceCode
]

{ #category : 'accessing' }
BlockClosure >> receiver [

	<primitive: 'Block.receiver'>
	^ self primitiveFailed
]

{ #category : 'controlling' }
BlockClosure >> repeat [

	[ self value ] repeat
]

{ #category : 'evaluating' }
BlockClosure >> value [

	<primitive: 'Block.value'>
	^ self numArgsError: 0
]

{ #category : 'evaluating' }
BlockClosure >> value: first [

	<primitive: 'Block.value'>
	^ self numArgsError: 1
]

{ #category : 'evaluating' }
BlockClosure >> value: first value: second [

	<primitive: 'Block.value'>
	^ self numArgsError: 2
]

{ #category : 'evaluating' }
BlockClosure >> value: first value: second value: third [

	<primitive: 'Block.value'>
	^ self numArgsError: 3
]

{ #category : 'evaluating' }
BlockClosure >> value: first value: second value: third value: fourth [

	<primitive: 'Block.value'>
	^ self numArgsError: 4
]

{ #category : 'scheduling' }
BlockClosure >> valueUninterruptably [

	^ self ifCurtailed: [ ^ self ]
]

{ #category : 'scheduling' }
BlockClosure >> valueUnpreemptively [

	| process priority |
	process := Processor activeProcess.
	priority := process priority.
	process priority: Processor highestPriority.
	^ self ensure: [ process priority: priority ]
]

{ #category : 'evaluating' }
BlockClosure >> valueWithArguments: anArray [

	<primitive: 'Block.valueWithArguments'>
	anArray isArray ifFalse: [ ^ self error: 'valueWithArguments: expects an Array' ].
	^ self numArgsError: anArray size
]

{ #category : 'evaluating' }
BlockClosure >> valueWithEnoughArguments: anArray [

	^ self valueWithArguments: (anArray first: self numArgs)
]

{ #category : 'evaluating' }
BlockClosure >> valueWithExit [

	self value: [ ^ nil ]
]

{ #category : 'evaluating' }
BlockClosure >> valueWithPossibleArgs: anArray [

	^ self valueWithArguments: ((1 to: self numArgs) collect: [ :index | anArray at: index ifAbsent: [ nil ] ])
]

{ #category : 'evaluating' }
BlockClosure >> valueWithPossibleArgument: anObject [

	^ self valueWithPossibleArgs: { anObject }
]

{ #category : 'scheduling' }
BlockClosure >> valueWithin: aDuration onTimeout: timeoutBlock [

	| process timeout watchdog |
	process := Processor activeProcess.
	timeout := TimedOut new.
	watchdog := [ aDuration asDelay wait. process signalException: timeout ] newProcess.
	watchdog priority: Processor timingPriority - 1.
	^ [ watchdog resume. self ensure: [ watchdog terminate ] ]
		on: TimedOut
		do: [ :signal | signal == timeout ifTrue: [ timeoutBlock value ] ifFalse: [ signal pass ] ]
]

{ #category : 'scheduling' }
BlockClosure >> valueWithinMilliseconds: milliseconds onTimeout: aBlock [

	^ self valueWithin: (Delay forMilliseconds: milliseconds) onTimeout: aBlock
]

{ #category : 'controlling' }
BlockClosure >> whileFalse [

	^ [ self value ] whileFalse
]

{ #category : 'controlling' }
BlockClosure >> whileFalse: aBlock [

	[ self value ] whileFalse: [ aBlock value ]. ^ nil
]

{ #category : 'controlling' }
BlockClosure >> whileNil: aBlock [

	^ [ self value isNil ] whileTrue: [ aBlock value ]
]

{ #category : 'controlling' }
BlockClosure >> whileNotNil: aBlock [

	^ [ self value isNotNil ] whileTrue: [ aBlock value ]
]

{ #category : 'controlling' }
BlockClosure >> whileTrue [

	^ [ self value ] whileTrue
]

{ #category : 'controlling' }
BlockClosure >> whileTrue: aBlock [

	[ self value ] whileTrue: [ aBlock value ]. ^ nil
]
