"
I read and move Pharo's processes. A probed method is a new compilation there, so I also move frames and blocks over to it.
"
Class {
	#name : 'StlivePharoExecution',
	#superclass : 'StliveExecution',
	#category : 'Stlive-Server-Pharo',
	#package : 'Stlive-Server-Pharo'
}

{ #category : 'debugging' }
StlivePharoExecution >> changingVariablesOf: aContext do: aBlock [

	^ (StlivePharoCopiedVariables of: aContext) keepEqualDuring: aBlock
]

{ #category : 'objects' }
StlivePharoExecution >> classOf: anObject [

	^ thisContext objectClass: anObject
]

{ #category : 'reshaping' }
StlivePharoExecution >> codeGeneration [

	^ StlivePharoNamedSlot generation
]

{ #category : 'contexts' }
StlivePharoExecution >> connectToHome: aContext [

	StlivePharoCleanBlocks connect: aContext below: aContext
]

{ #category : 'contexts' }
StlivePharoExecution >> contextFor: aMethod receiver: anObject arguments: anArray sender: aContext [

	| context |
	context := Context sender: aContext receiver: anObject method: aMethod arguments: anArray.
	aMethod isQuick ifTrue: [ context pc: (StlivePharoInstruction in: aMethod at: context pc) nextPc ].
	^ context
]

{ #category : 'contexts' }
StlivePharoExecution >> continueIn: aContext [
	"A jump needs something on the stack."

	| context |
	context := aContext.
	[ context stackPtr = 0 ] whileTrue: [ context := self step: context beneath: thisContext entering: [ :method | false ] ].
	context jump
]

{ #category : 'reshaping' }
StlivePharoExecution >> followRenamedSlots: someRenames [

	(StlivePharoOldCode in: StliveReshaping current standstill) followRenamedSlots: someRenames
]

{ #category : 'private' }
StlivePharoExecution >> hasLost: aVariable in: aContext [
	"aVariable reads as nil. One that blocks assign lives in an Array, which is a variable itself."

	| holder |
	aVariable isTempVectorTemp ifTrue: [
		| vector |
		vector := aContext lookupVar: aVariable vectorName.
		^ (vector readInContext: aContext) isNil and: [ self hasLost: vector in: aContext ] ].
	holder := aContext astScope lookupDefiningContextForVariable: aVariable startingFrom: aContext.
	^ holder isDead and: [ aVariable isArgumentVariable not or: [ holder stackPtr < aVariable index ] ]
]

{ #category : 'contexts' }
StlivePharoExecution >> holdTimeLimitOf: aContext [
	"The watchdog waits for a Delay, which is in a temporary."

	| delay left |
	(aContext methodClass == BlockClosure and: [ aContext selector beginsWith: 'valueWithin' ]) ifFalse: [ ^ nil ].
	delay := ((aContext numArgs + 1 to: aContext numTemps) collect: [ :each | aContext tempAt: each ])
		         detect: [ :each | (self classOf: each) == Delay and: [ each beingWaitedOn ] ]
		         ifNone: [ ^ nil ].
	left := delay millisecondsToGo.
	delay unschedule.
	^ left -> [ delay delaySemaphore signal ]
]

{ #category : 'debugging' }
StlivePharoExecution >> holdsSystemLock: aContext [
	"Such locks are held briefly, so only near the top of a stack."

	| context |
	context := aContext.
	30 timesRepeat: [
		context ifNil: [ ^ false ].
		(context method selector == #critical: and: [ self takesSystemLock: context sender ]) ifTrue: [ ^ true ].
		context := context sender ].
	^ false
]

{ #category : 'contexts' }
StlivePharoExecution >> is: aProcess deeperThan: aNumber [

	| context |
	context := aProcess suspendedContext.
	1 to: aNumber do: [ :ignored |
		context ifNil: [ ^ false ].
		context := context sender ].
	^ true
]

{ #category : 'probes' }
StlivePharoExecution >> isAboutToAssign: aSlotName in: aContext [

	^ (StlivePharoInstruction in: aContext compiledCode at: aContext pc) storedSlot
	  = (aContext methodClass allInstVarNames indexOf: aSlotName asSymbol)
]

{ #category : 'contexts' }
StlivePharoExecution >> looksAtItsCaller: aMethod [

	^ (StlivePharoLinker originalOf: aMethod) readsThisContext or: [ aMethod isDeprecated ]
]

{ #category : 'probes' }
StlivePharoExecution >> moveBlockOnTopOf: aContext to: probedMethods [

	(aContext isDead not and: [ aContext stackPtr > 0 and: [ (self classOf: aContext top) == FullBlockClosure ] ]) ifTrue: [
		(StlivePharoCodeMover to: probedMethods) move: aContext top ]
]

{ #category : 'probes' }
StlivePharoExecution >> moveBlocksFrom: formerMethods to: probedMethods [

	(StlivePharoCodeMover from: formerMethods to: probedMethods) moveAll
]

{ #category : 'probes' }
StlivePharoExecution >> moveContext: aContext to: probedMethods [

	^ (StlivePharoCodeMover to: probedMethods) moveContext: aContext
]

{ #category : 'objects' }
StlivePharoExecution >> partsOf: anObject do: aBlock [

	| context class |
	context := thisContext.
	class := context objectClass: anObject.
	1 to: class instSize do: [ :index | aBlock value: (context object: anObject instVarAt: index) ].
	class isVariable ifTrue: [ 1 to: (context objectSize: anObject) do: [ :index | aBlock value: (context object: anObject basicAt: index) ] ]
]

{ #category : 'probes' }
StlivePharoExecution >> probeSearchDepth [
	"Any frame may lack one here, and walking a stack is quick."

	^ SmallInteger maxVal
]

{ #category : 'contexts' }
StlivePharoExecution >> processVariablesOf: aProcess [

	^ (((Process classPool at: #PSKeys) select: [ :each | each notNil ]) asOrderedCollection collect: [ :each |
		   each -> (aProcess psValueAt: each index) ]) select: [ :each | each value ~~ nil ]
]

{ #category : 'source ranges' }
StlivePharoExecution >> rangeOf: aContext [

	^ StlivePharoSource rangeOf: aContext
]

{ #category : 'reshaping' }
StlivePharoExecution >> runsTimers: aProcess [

	^ aProcess == Delay schedulingProcess
]

{ #category : 'contexts' }
StlivePharoExecution >> setProcessVariable: aVariable to: aValue in: aProcess [

	aProcess psValueAt: aVariable index put: aValue
]

{ #category : 'debugging' }
StlivePharoExecution >> setVariable: aName in: aContext to: aValue [
	"Pharo refuses to write an argument by name."

	| scope index |
	scope := StlivePharoCleanBlocks scopeOf: aContext.
	index := (StlivePharoSource nodeOf: scope compiledCode) argumentNames indexOf: aName.
	index = 0 ifTrue: [ scope tempNamed: aName put: aValue ] ifFalse: [ scope tempAt: index put: aValue ]
]

{ #category : 'objects' }
StlivePharoExecution >> slotNamed: aName of: anObject [

	^ ((self classOf: anObject) slotNamed: aName) read: anObject
]

{ #category : 'objects' }
StlivePharoExecution >> slotNamed: aName of: anObject put: aValue [

	((self classOf: anObject) slotNamed: aName) write: aValue to: anObject
]

{ #category : 'contexts' }
StlivePharoExecution >> step: aContext beneath: driverContext entering: aBlock [

	^ StlivePharoSimulator step: aContext beneath: driverContext entering: aBlock
]

{ #category : 'debugging' }
StlivePharoExecution >> takesSystemLock: aContext [

	^ aContext notNil and: [
		  #( #Symbol #Process #ExternalSemaphoreTable #FinalizationRegistry #SubscriptionRegistry #DelayMutexScheduler )
			  includes: aContext methodClass instanceSide name ]
]

{ #category : 'reshaping' }
StlivePharoExecution >> track: aPc in: aContext [
	"Every context is mended, also one that never runs."

	| marker |
	marker := aContext shallowCopy.
	marker privSender: nil; pc: aPc.
	^ [ marker pc ]
]

{ #category : 'contexts' }
StlivePharoExecution >> trapBlocksOf: someMethods for: aDriver [

	^ StlivePharoBlockTraps on: someMethods for: aDriver
]

{ #category : 'contexts' }
StlivePharoExecution >> trapBlocksOf: someMethods for: aDriver after: releasedTraps [

	^ releasedTraps setAgainFor: aDriver
]

{ #category : 'debugging' }
StlivePharoExecution >> valueOf: aProcessVariableClass in: aProcess [

	^ aProcess psValueAt: aProcessVariableClass soleInstance index
]

{ #category : 'contexts' }
StlivePharoExecution >> variableNamed: aName in: aContext ifGone: aBlock [
	"Pharo 14's #tempNamed: looks in the scope of the next instruction, which may have left an inlined block.
	A context that has returned keeps its arguments, and answers nil for its temporaries, whatever they held."

	| scope |
	scope := StlivePharoCleanBlocks scopeOf: aContext.
	[
	(scope readVariableNamed: aName) ifNotNil: [ :value | ^ value ].
	(self hasLost: (scope lookupVar: aName) in: scope) ifFalse: [ ^ nil ] ] on: Error do: [  ].
	^ aBlock value
]

{ #category : 'debugging' }
StlivePharoExecution >> variableNamesIn: aContext [
	"What #tempNames does, which Pharo 14 has renamed."

	^ (StlivePharoCleanBlocks scopeOf: aContext) astScope allTempNames
]

{ #category : 'debugging' }
StlivePharoExecution >> waitAgainOn: aSemaphore in: aContext [
	"A time limit that ran out meanwhile found nobody waiting, and will not come again."

	| context delay |
	context := StliveStack from: aContext detectContext: [ :each | (StliveOrigins current isHidden: each) not ].
	delay := context ifNotNil: [ context receiver ].
	((self classOf: delay) == DelayWaitTimeout and: [ delay beingWaitedOn not and: [ aSemaphore isSignaled not ] ])
		ifFalse: [ ^ aSemaphore wait ].
	delay instVarNamed: #expired put: true.
	^ aSemaphore
]

{ #category : 'contexts' }
StlivePharoExecution >> whileStoppedBefore: aContext do: aBlock [
	"Pharo finds a context's scope from the byte before its pc."

	| pc |
	pc := self track: aContext pc in: aContext.
	aContext pc: (StlivePharoInstruction in: aContext compiledCode at: aContext pc) nextPc.
	aBlock value.
	aContext pc: pc value
]
