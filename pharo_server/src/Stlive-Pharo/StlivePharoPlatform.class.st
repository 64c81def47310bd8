"
I run the server on Pharo. I send messages to syntax nodes and never name their classes, which change between versions.
"
Class {
	#name : 'StlivePharoPlatform',
	#superclass : 'StlivePlatform',
	#category : 'Stlive-Pharo',
	#package : 'Stlive-Pharo'
}

{ #category : 'compiling' }
StlivePharoPlatform >> bindingsFor: aTree from: aBlock [

	| uses bindings |
	uses := aTree allChildren select: [ :each | each isVariable and: [ each isUndeclaredVariable ] ].
	bindings := Dictionary new.
	uses do: [ :use |
		(aBlock value: use name value: (uses anySatisfy: [ :each | each name = use name and: [ each isWrite ] ]) value: use start)
			ifNotNil: [ :binding | (bindings includesKey: binding key) ifFalse: [ bindings add: binding ] ] ].
	^ bindings
]

{ #category : 'debugging' }
StlivePharoPlatform >> changingVariablesOf: aContext do: aBlock [

	^ (StlivePharoCopiedVariables of: aContext) keepEqualDuring: aBlock
]

{ #category : 'compiling' }
StlivePharoPlatform >> checkNoSlotIn: aTree [
	"A clean block may have lost its receiver. The code would then read and write the memory behind nil."

	aTree nodesDo: [ :each |
		(each isVariable and: [ each isInstanceVariable ]) ifTrue: [
			StliveError compileError: each name , ' is out of reach: the method that made this block is not on the stack' at: each start ] ]
]

{ #category : 'objects' }
StlivePharoPlatform >> classOf: anObject [

	^ thisContext objectClass: anObject
]

{ #category : 'compiling' }
StlivePharoPlatform >> codeErrorClass [
	"Renamed during Pharo 13."

	^ Smalltalk globals at: #OCCodeError ifAbsent: [ Smalltalk globals at: #CodeError ]
]

{ #category : 'source ranges' }
StlivePharoPlatform >> codeMapOf: aCompiledCode [

	^ StlivePharoSource codeMapOf: aCompiledCode
]

{ #category : 'compiling' }
StlivePharoPlatform >> compileScript: aString receiver: anObject context: aContextOrNil variables: aBlock [

	| compiler tree bindings method |
	compiler := [
	            | new |
	            new := OpalCompiler new source: aString; isScripting: true; yourself.
	            aContextOrNil ifNil: [ new receiver: anObject ] ifNotNil: [ new context: (StlivePharoCleanBlocks scopeOf: aContextOrNil) ].
	            new ].
	tree := compiler value parse.
	(self firstErrorIn: tree) ifNotNil: [ :notice | StliveError compileError: notice messageText at: notice position ].
	anObject ifNil: [ self checkNoSlotIn: tree ].
	bindings := self bindingsFor: tree from: aBlock.
	method := (bindings ifEmpty: [ tree compiler ] ifNotEmpty: [ compiler value bindings: bindings ]) permitFaulty: true; permitUndeclared: true; compile.
	method propertyAt: #stliveCompiler put: [ compiler value bindings: bindings ].
	^ method
]

{ #category : 'contexts' }
StlivePharoPlatform >> connectToHome: aContext [

	StlivePharoCleanBlocks connect: aContext below: aContext
]

{ #category : 'contexts' }
StlivePharoPlatform >> contextFor: aMethod receiver: anObject arguments: anArray sender: aContext [

	| context |
	context := Context sender: aContext receiver: anObject method: aMethod arguments: anArray.
	aMethod isQuick ifTrue: [ context pc: (StlivePharoInstruction in: aMethod at: context pc) nextPc ].
	^ context
]

{ #category : 'contexts' }
StlivePharoPlatform >> continueIn: aContext [
	"A jump needs something on the stack."

	| context |
	context := aContext.
	[ context stackPtr = 0 ] whileTrue: [ context := context step ].
	context jump
]

{ #category : 'probes' }
StlivePharoPlatform >> copiesOf: aMethod [

	| class |
	class := aMethod methodClass.
	class isTrait ifFalse: [ ^ { aMethod } ].
	^ class traitUsers asArray flatCollect: [ :user |
		  (user methods select: [ :each |
			   (user includesLocalSelector: each selector) not and: [
				   (user traitComposition originSelectorOf: each selector) == aMethod selector and: [ each origin == aMethod origin ] ] ])
			  flatCollect: [ :each | self copiesOf: each ] ]
]

{ #category : 'json' }
StlivePharoPlatform >> decode: aString [

	(StliveJsonScreen accepts: aString) ifFalse: [ Error signal: 'This is not plain JSON' ].
	^ super decode: aString
]

{ #category : 'json' }
StlivePharoPlatform >> encode: anObject [
	"By default the writer refuses a collection that occurs twice, as every empty literal Array does."

	^ String streamContents: [ :stream | (STONWriter on: stream) jsonMode: true; referencePolicy: #ignore; nextPut: anObject ]
]

{ #category : 'system' }
StlivePharoPlatform >> environmentAt: aName [

	^ OSEnvironment current at: aName ifAbsent: [ nil ]
]

{ #category : 'compiling' }
StlivePharoPlatform >> firstErrorIn: aTree [
	"An undeclared name is none."

	^ aTree allNotices sorted detect: [ :each | each isError and: [ each isUndeclaredNotice not ] ] ifNone: [ nil ]
]

{ #category : 'debugging' }
StlivePharoPlatform >> holdsSystemLock: aContext [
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
StlivePharoPlatform >> is: aProcess deeperThan: aNumber [

	| context |
	context := aProcess suspendedContext.
	1 to: aNumber do: [ :ignored |
		context ifNil: [ ^ false ].
		context := context sender ].
	^ true
]

{ #category : 'probes' }
StlivePharoPlatform >> isAboutToAssign: aSlotName in: aContext [

	^ (StlivePharoInstruction in: aContext compiledCode at: aContext pc) storedSlot
	  = (aContext methodClass allInstVarNames indexOf: aSlotName asSymbol)
]

{ #category : 'system' }
StlivePharoPlatform >> isInteractive [
	"Whether someone may sit in front of this image."

	^ (Smalltalk globals at: #MorphicUIManager ifAbsent: [ ^ false ]) isValidForCurrentSystemConfiguration
]

{ #category : 'contexts' }
StlivePharoPlatform >> isPrimitive: aMethod [

	^ aMethod primitive > 0 and: [ aMethod isQuick not ]
]

{ #category : 'transport' }
StlivePharoPlatform >> listenOn: aPort [

	^ StlivePharoListener on: aPort
]

{ #category : 'probes' }
StlivePharoPlatform >> methodsWriting: aSlotName in: aClass [

	| slot |
	slot := aClass slotNamed: aSlotName.
	^ (aClass withAllSuperclasses select: [ :each | each hasSlotNamed: aSlotName ])
		  flatCollect: [ :class | class methods select: [ :each | each writesSlot: slot ] ]
]

{ #category : 'probes' }
StlivePharoPlatform >> moveBlockOnTopOf: aContext to: probedMethods [

	(aContext isDead not and: [ aContext stackPtr > 0 and: [ (self classOf: aContext top) == FullBlockClosure ] ]) ifTrue: [
		(StlivePharoCodeMover to: probedMethods) move: aContext top ]
]

{ #category : 'probes' }
StlivePharoPlatform >> moveBlocksFrom: formerMethods to: probedMethods [

	(StlivePharoCodeMover from: formerMethods to: probedMethods) moveAll
]

{ #category : 'probes' }
StlivePharoPlatform >> moveContext: aContext to: probedMethods [

	^ (StlivePharoCodeMover to: probedMethods) moveContext: aContext
]

{ #category : 'compiling' }
StlivePharoPlatform >> newBindingNamed: aSymbol [

	^ WorkspaceVariable key: aSymbol
]

{ #category : 'probes' }
StlivePharoPlatform >> originalOf: aMethod [

	^ StlivePharoLinker originalOf: aMethod
]

{ #category : 'system' }
StlivePharoPlatform >> packageNames [

	^ Smalltalk globals organization packageNames
]

{ #category : 'system' }
StlivePharoPlatform >> prepareLaunchedImage [
	"Left alone, calling a deprecated method rewrites its caller. As warnings, deprecations reach the run's clients."

	StliveAttachment forget.
	StliveStore
		at: 'deprecation settings'
		ifAbsentPut: [ { Deprecation activateTransformations. Deprecation showWarning. Deprecation raiseWarning } ].
	Deprecation activateTransformations: false; showWarning: false; raiseWarning: true.
	"PharoDebug.log would land in the working folder, which is the user's project."
	(Smalltalk respondsTo: #logFileName:) ifTrue: [
		Smalltalk logFileName: (Smalltalk imagePath asFileReference parent / 'PharoDebug.log') fullName ]
]

{ #category : 'probes' }
StlivePharoPlatform >> probeSearchDepth [
	"Any frame may lack one here, and walking a stack is quick."

	^ SmallInteger maxVal
]

{ #category : 'probes' }
StlivePharoPlatform >> probesIn: aMethod [

	^ aMethod propertyAt: #stliveProbes ifAbsent: [ #(  ) ]
]

{ #category : 'system' }
StlivePharoPlatform >> quit [

	Smalltalk snapshot: false andQuit: true
]

{ #category : 'system' }
StlivePharoPlatform >> quitAtOnce [
	"Pharo's shutdown actions write beside the image, and it stays up if they cannot."

	Smalltalk quitPrimitive
]

{ #category : 'source ranges' }
StlivePharoPlatform >> rangeOf: aContext [

	^ StlivePharoSource rangeOf: aContext
]

{ #category : 'identity' }
StlivePharoPlatform >> runtimeName [

	^ 'pharo'
]

{ #category : 'system' }
StlivePharoPlatform >> safely: aBlock [

	^ StliveWindows current safely: aBlock
]

{ #category : 'image' }
StlivePharoPlatform >> saveImage [
	"Left to itself, Pharo opens a debugger on a snapshot that fails, and never answers."

	| manager done result |
	manager := SessionManager default.
	(manager respondsTo: #launchSnapshot:andQuit:) ifFalse: [ ^ (Smalltalk snapshot: true andQuit: false) isImageStarting not ].
	done := Semaphore new.
	[
	result := [ manager launchSnapshot: true andQuit: false ] on: Error do: [ :error | error ].
	done signal ] forkAt: Processor timingPriority - 1.
	done wait.
	(result isKindOf: Error) ifTrue: [ Error signal: result messageText ].
	manager currentSession executeDeferredStartupActions: result isImageStarting.
	result isImageStarting ifTrue: [ ^ false ].
	result hasError ifTrue: [ Error signal: 'the disk is full, or Pharo refuses: ' , result error messageText asString ].
	^ true
]

{ #category : 'system' }
StlivePharoPlatform >> sendUnhandledErrorsTo: aHandler [

	StlivePharoSession current routeErrorsTo: aHandler
]

{ #category : 'probes' }
StlivePharoPlatform >> setProbes: someProbes in: aMethod [

	^ (StlivePharoLinker on: aMethod) install: someProbes
]

{ #category : 'debugging' }
StlivePharoPlatform >> setVariable: aName in: aContext to: aValue [
	"Pharo refuses to write an argument by name."

	| scope index |
	scope := StlivePharoCleanBlocks scopeOf: aContext.
	index := (StlivePharoSource nodeOf: scope compiledCode) argumentNames indexOf: aName.
	index = 0 ifTrue: [ scope tempNamed: aName put: aValue ] ifFalse: [ scope tempAt: index put: aValue ]
]

{ #category : 'objects' }
StlivePharoPlatform >> slotNamed: aName of: anObject [

	^ ((self classOf: anObject) slotNamed: aName) read: anObject
]

{ #category : 'objects' }
StlivePharoPlatform >> slotNamed: aName of: anObject put: aValue [

	((self classOf: anObject) slotNamed: aName) write: aValue to: anObject
]

{ #category : 'source ranges' }
StlivePharoPlatform >> statementsIn: aMethod [

	^ (StlivePharoSource statementsIn: aMethod ast) collect: [ :each | each start to: each stop ]
]

{ #category : 'contexts' }
StlivePharoPlatform >> step: aContext entering: aBlock [

	^ (StlivePharoInstruction in: aContext compiledCode at: aContext pc) executeIn: aContext on: self entering: aBlock
]

{ #category : 'debugging' }
StlivePharoPlatform >> takesSystemLock: aContext [

	^ aContext notNil and: [
		  #( #Symbol #Process #ExternalSemaphoreTable #FinalizationRegistry #SubscriptionRegistry #DelayMutexScheduler )
			  includes: aContext methodClass instanceSide name ]
]

{ #category : 'contexts' }
StlivePharoPlatform >> trapBlocksOf: someMethods for: aStepper [

	^ StlivePharoBlockTraps on: someMethods for: aStepper
]

{ #category : 'contexts' }
StlivePharoPlatform >> trapBlocksOf: someMethods for: aStepper after: releasedTraps [

	^ releasedTraps setAgainFor: aStepper
]

{ #category : 'system' }
StlivePharoPlatform >> unsubscribe: aSubscriber [

	Object codeChangeAnnouncer unsubscribe: aSubscriber
]

{ #category : 'debugging' }
StlivePharoPlatform >> valueOf: aProcessVariableClass in: aProcess [

	^ aProcess psValueAt: aProcessVariableClass soleInstance index
]

{ #category : 'debugging' }
StlivePharoPlatform >> variableNamed: aName in: aContext [
	"Pharo 14's #tempNamed: looks in the scope of the next instruction, which may have left an inlined block.
	A context that has returned answers nil for its temporaries, whatever they held."

	| scope variable |
	scope := StlivePharoCleanBlocks scopeOf: aContext.
	^ (scope readVariableNamed: aName) ifNil: [
		  variable := scope lookupVar: aName.
		  (variable isArgumentVariable or: [ variable isTempVectorTemp ]) ifFalse: [
			  (scope astScope lookupDefiningContextForVariable: variable startingFrom: scope) isDead ifTrue: [ Error signal: aName , ' is gone' ] ].
		  nil ]
]

{ #category : 'debugging' }
StlivePharoPlatform >> variableNamesIn: aContext [
	"What #tempNames does, which Pharo 14 has renamed."

	^ (StlivePharoCleanBlocks scopeOf: aContext) astScope allTempNames
]

{ #category : 'identity' }
StlivePharoPlatform >> version [

	^ 'Pharo ' , SystemVersion current dottedMajorMinor
]

{ #category : 'debugging' }
StlivePharoPlatform >> waitAgainOn: aSemaphore in: aContext [
	"A time limit that ran out meanwhile found nobody waiting, and will not come again."

	| context delay |
	context := StliveStop from: aContext detectContext: [ :each | (StliveOrigins current isHidden: each) not ].
	delay := context ifNotNil: [ context receiver ].
	((self classOf: delay) == DelayWaitTimeout and: [ delay beingWaitedOn not and: [ aSemaphore isSignaled not ] ])
		ifFalse: [ ^ aSemaphore wait ].
	delay instVarNamed: #expired put: true.
	^ aSemaphore
]

{ #category : 'system' }
StlivePharoPlatform >> whenCodeChangesDo: aBlock for: aSubscriber [

	Object codeChangeAnnouncer when: SystemAnnouncement do: aBlock for: aSubscriber
]

{ #category : 'contexts' }
StlivePharoPlatform >> whileStoppedBefore: aContext do: aBlock [
	"Pharo finds a context's scope from the byte before its pc."

	| pc |
	pc := aContext pc.
	aContext pc: (StlivePharoInstruction in: aContext compiledCode at: pc) nextPc.
	aBlock value.
	aContext pc: pc
]
