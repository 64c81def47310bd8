"
I am all that differs between runtimes. Each runtime loads exactly one subclass of me, from a package whose name ends in -Pharo or -Embedded; the rest of the server is the same everywhere.

Positions are 1-based character offsets into a method's source, and a range is an Interval of them with both ends included.
"
Class {
	#name : 'StlivePlatform',
	#superclass : 'Object',
	#category : 'Stlive-Server',
	#package : 'Stlive-Server'
}

{ #category : 'instance creation' }
StlivePlatform class >> forThisRuntime [

	^ self subclasses first new
]

{ #category : 'debugging' }
StlivePlatform >> changingVariablesOf: aContext do: aBlock [
	"Evaluate aBlock, which may assign variables of aContext. The blocks that share them see the new values."

	^ aBlock value
]

{ #category : 'objects' }
StlivePlatform >> classOf: anObject [
	"Sends nothing to anObject, which may be a proxy."

	^ self subclassResponsibility
]

{ #category : 'compiling' }
StlivePlatform >> codeErrorClass [
	"What the compiler signals for source that it refuses."

	^ Smalltalk globals at: #CodeError
]

{ #category : 'source ranges' }
StlivePlatform >> codeMapOf: aCompiledCode [
	"A StliveCodeMap of one method or block, without the instructions that probes add."

	^ self subclassResponsibility
]

{ #category : 'compiling' }
StlivePlatform >> compileScript: aString receiver: anObject context: aContextOrNil variables: aBlock [
	"Answer a method without arguments that evaluates aString, to run on anObject. With a context, it reads and writes that context's variables.
	For each use of a name that nothing declares, aBlock gets the name, whether the script assigns it anywhere, and the position. It answers a binding, or nil to leave the name to a global that may come later.
	Signal a syntax error with StliveError class>>#compileError:at:."

	^ self subclassResponsibility
]

{ #category : 'contexts' }
StlivePlatform >> connectToHome: aContext [
	"Before aContext is looked at: if it runs a block that does not know its receiver and outer variables, find them."
]

{ #category : 'contexts' }
StlivePlatform >> contextFor: aMethod receiver: anObject arguments: anArray sender: aContext [
	"A context at the start of aMethod, which is not a primitive but may be an accessor."

	^ self subclassResponsibility
]

{ #category : 'contexts' }
StlivePlatform >> continueIn: aContext [
	"Go on with the next instruction of aContext, in the active process. Never returns."

	^ self subclassResponsibility
]

{ #category : 'probes' }
StlivePlatform >> copiesOf: aMethod [
	"The methods that really run for aMethod: itself or, for a trait's method, its copy in each class that uses it."

	^ self subclassResponsibility
]

{ #category : 'transport' }
StlivePlatform >> decode: aString [

	^ STONJSON fromString: aString
]

{ #category : 'transport' }
StlivePlatform >> encode: anObject [

	^ STONJSON toString: anObject
]

{ #category : 'system' }
StlivePlatform >> environmentAt: aName [
	"The value of an environment variable, or nil."

	^ self subclassResponsibility
]

{ #category : 'debugging' }
StlivePlatform >> holdsSystemLock: aContext [
	"Whether aContext runs under a lock of the library's that the server needs too, so that stopping there would stop the server."

	^ false
]

{ #category : 'contexts' }
StlivePlatform >> is: aProcess deeperThan: aNumber [

	^ self subclassResponsibility
]

{ #category : 'probes' }
StlivePlatform >> isAboutToAssign: aSlotName in: aContext [
	"Whether the next instruction of aContext stores into that slot of its receiver."

	^ self subclassResponsibility
]

{ #category : 'contexts' }
StlivePlatform >> isPrimitive: aMethod [
	"Accessors and other quick methods are not."

	^ self subclassResponsibility
]

{ #category : 'compiling' }
StlivePlatform >> label: aScript with: aName [
	"Remember aName on a method from #compileScript:receiver:context:variables:."

	aScript propertyAt: #stliveScript put: aName
]

{ #category : 'compiling' }
StlivePlatform >> labelOfScript: aMethod [

	^ aMethod propertyAt: #stliveScript ifAbsent: [ nil ]
]

{ #category : 'transport' }
StlivePlatform >> listenOn: aPort [
	"Answer a listener on the loopback interface alone; port 0 takes a free one. It understands #port, #close and #accept, which waits for a client and answers a channel.
	A channel understands #close, #write: (a String, sent as UTF-8) and #nextLineUpTo: (a byte count), which waits and answers a String without its line end, nil at the end, or #tooLong."

	^ self subclassResponsibility
]

{ #category : 'probes' }
StlivePlatform >> methodsWriting: aSlotName in: aClass [
	"The methods of aClass and its superclasses that assign the slot."

	^ self subclassResponsibility
]

{ #category : 'probes' }
StlivePlatform >> moveBlockOnTopOf: aContext to: probedMethods [
	"As #moveBlocksFrom:to:, for a block that the last instruction of aContext may have made."
]

{ #category : 'probes' }
StlivePlatform >> moveBlocksFrom: formerMethods to: probedMethods [
	"Where #setProbes:in: answers new methods, make the blocks that exist already run the new code too. The arguments are all that had probes, and all that have them now."
]

{ #category : 'probes' }
StlivePlatform >> moveContext: aContext to: probedMethods [
	"aContext is about to send a message. If it can go on in the code that has its method's probes, make it so and answer true."

	^ false
]

{ #category : 'compiling' }
StlivePlatform >> newBindingNamed: aSymbol [
	"A variable for scripts, which understands #value and #value:."

	^ self subclassResponsibility
]

{ #category : 'probes' }
StlivePlatform >> originalOf: aMethod [
	"The same for all that #setProbes:in: answers for one method."

	^ aMethod
]

{ #category : 'system' }
StlivePlatform >> packageNameOf: aMethod [
	"The package that holds aMethod (for an extension, the extending one), or nil."

	^ aMethod package ifNotNil: [ :package | package name ]
]

{ #category : 'system' }
StlivePlatform >> packageNames [

	^ self subclassResponsibility
]

{ #category : 'system' }
StlivePlatform >> prepareLaunchedImage [
	"Change the settings that suit an image which nobody sits in front of."
]

{ #category : 'probes' }
StlivePlatform >> probeSearchDepth [
	"How far down a stack to look for frames that lack a probe."

	^ StliveStop searchDepth
]

{ #category : 'probes' }
StlivePlatform >> probesIn: aMethod [
	"The probes that fire in contexts of aMethod."

	^ self subclassResponsibility
]

{ #category : 'system' }
StlivePlatform >> quit [

	^ self subclassResponsibility
]

{ #category : 'system' }
StlivePlatform >> quitAtOnce [
	"Quit an image whose folder is gone."

	self quit
]

{ #category : 'source ranges' }
StlivePlatform >> rangeOf: aContext [
	"The range of the instruction that aContext executed last: for a caller, the send that it waits in."

	^ self subclassResponsibility
]

{ #category : 'system' }
StlivePlatform >> readFile: aPath [

	^ aPath asFileReference contents
]

{ #category : 'identity' }
StlivePlatform >> runtimeName [
	"'pharo' or 'embedded'."

	^ self subclassResponsibility
]

{ #category : 'system' }
StlivePlatform >> safely: aBlock [
	"Evaluate aBlock, which changes code, at a moment when no window is in the middle of drawing or of handling an event."

	^ aBlock value
]

{ #category : 'system' }
StlivePlatform >> saveImage [
	"Write a snapshot. Answer true in the image that goes on, and false in one that starts from the snapshot."

	^ self subclassResponsibility
]

{ #category : 'system' }
StlivePlatform >> sendUnhandledErrorsTo: aHandler [
	"From now on, whatever no handler takes in any process goes, in that process, to aHandler: errors and halts to #handleError:, warnings to #handleWarning:. When the handler returns, the signal returns."

	^ self subclassResponsibility
]

{ #category : 'probes' }
StlivePlatform >> setProbes: someProbes in: aMethod [
	"Make someProbes the only ones in aMethod, an installed method or a script, and answer the method that now stands for it. Nothing is announced, and the source stays.
	A probe gets `hitIn: thisContext` before the statement at its #range or, if it has a #slotName, after each assignment to that slot. A range that is no statement's stands for the method's entry."

	^ self subclassResponsibility
]

{ #category : 'debugging' }
StlivePlatform >> setVariable: aName in: aContext to: aValue [

	aContext tempNamed: aName put: aValue
]

{ #category : 'objects' }
StlivePlatform >> slotNamed: aName of: anObject [

	^ anObject instVarNamed: aName
]

{ #category : 'objects' }
StlivePlatform >> slotNamed: aName of: anObject put: aValue [

	anObject instVarNamed: aName put: aValue
]

{ #category : 'source ranges' }
StlivePlatform >> statementsIn: aMethod [
	"The ranges of the statements of aMethod and all its blocks, by start."

	^ self subclassResponsibility
]

{ #category : 'contexts' }
StlivePlatform >> step: aContext entering: aBlock [
	"Execute the next instruction of aContext and answer the new top context. A send of a quick method gets a context of its own if aBlock answers true for that method. Never blocks: a primitive that may wait is answered as a context of server code, to be run natively."

	^ self subclassResponsibility
]

{ #category : 'contexts' }
StlivePlatform >> trapBlocksOf: someMethods for: aStepper [
	"Until the answer gets #release, a block of someMethods that is entered natively sends `aStepper wantsBlock: itsContext` before its first instruction, and if that is true `aStepper proceedIn: itsContext`, which never returns. The answer also gets #noteTopOf: with a context after each instruction simulated in it, which may have made a block."

	^ self subclassResponsibility
]

{ #category : 'contexts' }
StlivePlatform >> trapBlocksOf: someMethods for: aStepper after: releasedTraps [
	"The same, knowing that no block which matters has been made unseen since releasedTraps were set."

	^ self trapBlocksOf: someMethods for: aStepper
]

{ #category : 'system' }
StlivePlatform >> unsubscribe: aSubscriber [

	^ self subclassResponsibility
]

{ #category : 'debugging' }
StlivePlatform >> valueOf: aProcessVariableClass in: aProcess [

	^ self subclassResponsibility
]

{ #category : 'debugging' }
StlivePlatform >> variableNamed: aName in: aContext [

	^ aContext tempNamed: aName
]

{ #category : 'debugging' }
StlivePlatform >> variableNamesIn: aContext [

	^ aContext tempNames
]

{ #category : 'identity' }
StlivePlatform >> version [
	"The runtime's version, for people to read."

	^ self subclassResponsibility
]

{ #category : 'debugging' }
StlivePlatform >> waitAgainOn: aSemaphore in: aContext [
	"Go on with the wait that aContext was in when its process was suspended."

	^ aSemaphore wait
]

{ #category : 'system' }
StlivePlatform >> whenCodeChangesDo: aBlock for: aSubscriber [
	"Evaluate aBlock with each announcement about a method, class or package."

	^ self subclassResponsibility
]

{ #category : 'contexts' }
StlivePlatform >> whileStoppedBefore: aContext do: aBlock [
	"Evaluate aBlock while aContext's variables are those of its next instruction, not of its last."

	^ aBlock value
]

{ #category : 'system' }
StlivePlatform >> write: aString toFile: aPath [

	aPath asFileReference writeStreamDo: [ :stream | stream nextPutAll: aString ]
]
