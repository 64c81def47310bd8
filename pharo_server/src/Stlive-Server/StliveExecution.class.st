"
I read and move what runs: processes, contexts, their variables, and the slots of objects. Ranges are StliveCompiler's.
"
Class {
	#name : 'StliveExecution',
	#superclass : 'StlivePlatform',
	#category : 'Stlive-Server',
	#package : 'Stlive-Server'
}

{ #category : 'debugging' }
StliveExecution >> changingVariablesOf: aContext do: aBlock [
	"Evaluate aBlock, which may assign variables of aContext. The blocks that share them see the new values."

	^ aBlock value
]

{ #category : 'objects' }
StliveExecution >> classOf: anObject [
	"Sends nothing to anObject, which may be a proxy."

	^ self subclassResponsibility
]

{ #category : 'reshaping' }
StliveExecution >> codeGeneration [
	"Another object whenever a reshape may have changed the pcs of old code."

	^ nil
]

{ #category : 'contexts' }
StliveExecution >> connectToHome: aContext [
	"Before aContext is looked at: if it runs a block that does not know its receiver and outer variables, find them."
]

{ #category : 'contexts' }
StliveExecution >> contextFor: aMethod receiver: anObject arguments: anArray sender: aContext [
	"A context at the start of aMethod, which is not a primitive but may be an accessor."

	^ self subclassResponsibility
]

{ #category : 'contexts' }
StliveExecution >> continueIn: aContext [
	"Go on with the next instruction of aContext, in the active process. Never returns."

	^ self subclassResponsibility
]

{ #category : 'reshaping' }
StliveExecution >> followRenamedSlots: someRenames [
	"Each is an Array of a class, an old name and a new one, which is the same if the slot has only moved. Code that is no longer installed shall mean the new slot by the old name."

	^ self subclassResponsibility
]

{ #category : 'contexts' }
StliveExecution >> holdTimeLimitOf: aContext [
	"If aContext is a call of #valueWithin:onTimeout: whose clock runs, stop that. Answer the milliseconds that were left and a block that makes the time run out, as an association; or else nil."

	^ self subclassResponsibility
]

{ #category : 'debugging' }
StliveExecution >> holdsSystemLock: aContext [
	"Whether aContext runs under a lock of the library's that the server needs too, so that stopping there would stop the server."

	^ false
]

{ #category : 'contexts' }
StliveExecution >> is: aProcess deeperThan: aNumber [

	^ self subclassResponsibility
]

{ #category : 'probes' }
StliveExecution >> isAboutToAssign: aSlotName in: aContext [
	"Whether the next instruction of aContext stores into that slot of its receiver."

	^ self subclassResponsibility
]

{ #category : 'contexts' }
StliveExecution >> isFromAnotherProcess: anException [
	"Whether it came through Process>>#signalException:."

	^ anException signalerContext ifNil: [ false ] ifNotNil: [ :context |
		  #( #signalException: #pvtSignal:list: ) includes: context compiledCode method selector ]
]

{ #category : 'contexts' }
StliveExecution >> looksAtItsCaller: aMethod [
	"Whether aMethod may ask who has called it: it uses thisContext, or is deprecated."

	^ self subclassResponsibility
]

{ #category : 'probes' }
StliveExecution >> moveBlockOnTopOf: aContext to: probedMethods [
	"As #moveBlocksFrom:to:, for a block that the last instruction of aContext may have made."
]

{ #category : 'probes' }
StliveExecution >> moveBlocksFrom: formerMethods to: probedMethods [
	"Where #setProbes:in: answers new methods, make the blocks that exist already run the new code too. The arguments are all that had probes, and all that have them now."
]

{ #category : 'probes' }
StliveExecution >> moveContext: aContext to: probedMethods [
	"aContext is about to send a message. If it can go on in the code that has its method's probes, make it so and answer true."

	^ false
]

{ #category : 'objects' }
StliveExecution >> partsOf: anObject do: aBlock [
	"Its slots and elements, and what a block has captured."

	self subclassResponsibility
]

{ #category : 'probes' }
StliveExecution >> probeSearchDepth [
	"How far down a stack to look for frames that lack a probe."

	^ StliveStack searchDepth
]

{ #category : 'contexts' }
StliveExecution >> processVariablesOf: aProcess [
	"Those dynamic and process-local variables that have a value in aProcess, each as an association with it."

	^ self subclassResponsibility
]

{ #category : 'source ranges' }
StliveExecution >> rangeOf: aContext [
	"The range of the instruction that aContext executed last: for a caller, the send that it waits in."

	^ self subclassResponsibility
]

{ #category : 'reshaping' }
StliveExecution >> runsTimers: aProcess [

	^ false
]

{ #category : 'contexts' }
StliveExecution >> setProcessVariable: aVariable to: aValue in: aProcess [

	^ self subclassResponsibility
]

{ #category : 'debugging' }
StliveExecution >> setVariable: aName in: aContext to: aValue [

	aContext tempNamed: aName put: aValue
]

{ #category : 'objects' }
StliveExecution >> slotNamed: aName of: anObject [

	^ anObject instVarNamed: aName
]

{ #category : 'objects' }
StliveExecution >> slotNamed: aName of: anObject put: aValue [

	anObject instVarNamed: aName put: aValue
]

{ #category : 'contexts' }
StliveExecution >> step: aContext beneath: driverContext entering: aBlock [
	"Execute the next instruction of aContext and answer the new top context, which becomes the sender of driverContext. A send of a quick method gets a context of its own if aBlock answers true for that method. Never blocks: a primitive that may wait is answered as a context of server code, to be run natively."

	^ self subclassResponsibility
]

{ #category : 'reshaping' }
StliveExecution >> track: aPc in: aContext [
	"A block that answers the pc of that instruction, also after a reshape."

	^ [ aPc ]
]

{ #category : 'contexts' }
StliveExecution >> trapBlocksOf: someMethods for: aDriver [
	"Answer StliveBlockTraps that are set."

	^ self subclassResponsibility
]

{ #category : 'contexts' }
StliveExecution >> trapBlocksOf: someMethods for: aDriver after: releasedTraps [
	"The same, knowing that no block which matters has been made unseen since releasedTraps were set."

	^ self trapBlocksOf: someMethods for: aDriver
]

{ #category : 'debugging' }
StliveExecution >> valueOf: aProcessVariableClass in: aProcess [

	^ self subclassResponsibility
]

{ #category : 'contexts' }
StliveExecution >> variableNamed: aName in: aContext ifGone: aBlock [
	"A variable may be gone if it is one of an outer context that has returned."

	^ aContext tempNamed: aName
]

{ #category : 'debugging' }
StliveExecution >> variableNamesIn: aContext [

	^ aContext tempNames
]

{ #category : 'debugging' }
StliveExecution >> waitAgainOn: aSemaphore in: aContext [
	"Go on with the wait that aContext was in when its process was suspended."

	^ aSemaphore wait
]

{ #category : 'contexts' }
StliveExecution >> whileStoppedBefore: aContext do: aBlock [
	"Evaluate aBlock while aContext's variables are those of its next instruction, not of its last."

	^ aBlock value
]
