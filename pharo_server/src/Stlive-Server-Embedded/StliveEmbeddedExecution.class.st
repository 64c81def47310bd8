"
I read and move the embedded runtime's processes.
"
Class {
	#name : 'StliveEmbeddedExecution',
	#superclass : 'StliveExecution',
	#category : 'Stlive-Server-Embedded',
	#package : 'Stlive-Server-Embedded'
}

{ #category : 'objects' }
StliveEmbeddedExecution >> classOf: anObject [

	^ thisContext objectClass: anObject
]

{ #category : 'contexts' }
StliveEmbeddedExecution >> contextFor: aMethod receiver: anObject arguments: anArray sender: aContext [

	^ Context sender: aContext receiver: anObject method: aMethod arguments: anArray
]

{ #category : 'contexts' }
StliveEmbeddedExecution >> continueIn: aContext [

	aContext jump
]

{ #category : 'reshaping' }
StliveEmbeddedExecution >> followRenamedSlots: someRenames [

	CompiledCode renameSlotsInOldCode: someRenames
]

{ #category : 'contexts' }
StliveEmbeddedExecution >> holdTimeLimitOf: aContext [
	"A watchdog that is resumed after its deadline fires at once."

	| watchdog wait |
	aContext compiledCode == (BlockClosure >> #valueWithin:onTimeout:) ifFalse: [ ^ nil ].
	watchdog := aContext tempNamed: #watchdog.
	(watchdog notNil and: [ watchdog isWaiting ]) ifFalse: [ ^ nil ].
	wait := watchdog suspendedContext findContextSuchThat: [ :each | each selector == #waitTimeoutMilliseconds: ].
	wait ifNil: [ ^ nil ].
	watchdog suspend.
	^ (wait tempNamed: #deadline) - wait receiver clock -> [ watchdog isSuspended ifTrue: [ watchdog resume ] ]
]

{ #category : 'contexts' }
StliveEmbeddedExecution >> is: aProcess deeperThan: aNumber [

	^ aProcess suspendedContext ifNil: [ false ] ifNotNil: [ :top | (top senderAt: aNumber) notNil ]
]

{ #category : 'probes' }
StliveEmbeddedExecution >> isAboutToAssign: aSlotName in: aContext [

	^ (aContext compiledCode pcsAccessingSlot: aSlotName storing: true) includes: aContext pc
]

{ #category : 'contexts' }
StliveEmbeddedExecution >> looksAtItsCaller: aMethod [

	^ (aMethod sourceCode includesSubstring: 'thisContext') or: [ aMethod sourceCode includesSubstring: 'deprecated:' ]
]

{ #category : 'contexts' }
StliveEmbeddedExecution >> mayWait: aMethod [

	| class |
	class := aMethod methodClass.
	^ (class == Semaphore or: [ class == Process or: [ class == ProcessorScheduler ] ]) and: [ aMethod isPrimitive ]
]

{ #category : 'objects' }
StliveEmbeddedExecution >> partsOf: anObject do: aBlock [

	| class |
	class := self classOf: anObject.
	(class includesBehavior: BlockClosure) ifTrue: [
		aBlock value: anObject compiledBlock; value: anObject receiver.
		^ anObject outerContext tempNames do: [ :each | aBlock value: (anObject outerContext tempNamed: each) ] ].
	class allInstVarNames do: [ :each | aBlock value: (self slotNamed: each of: anObject) ].
	class isVariable ifTrue: [ 1 to: anObject basicSize do: [ :index | aBlock value: (anObject basicAt: index) ] ]
]

{ #category : 'contexts' }
StliveEmbeddedExecution >> processVariablesOf: aProcess [

	^ ((aProcess instVarNamed: #env) ifNil: [ #(  ) ]) collect: [ :pair | pair first -> pair last ]
]

{ #category : 'contexts' }
StliveEmbeddedExecution >> rangeOf: aContext [

	| bounds |
	bounds := aContext currentSourceBounds.
	^ (bounds at: 1) to: (bounds at: 2)
]

{ #category : 'contexts' }
StliveEmbeddedExecution >> setProcessVariable: aVariable to: aValue in: aProcess [

	aProcess psValueAt: aVariable put: aValue
]

{ #category : 'objects' }
StliveEmbeddedExecution >> slotNamed: aName of: anObject [

	^ thisContext object: anObject instVarAt: ((self classOf: anObject) indexOfSlotNamed: aName)
]

{ #category : 'objects' }
StliveEmbeddedExecution >> slotNamed: aName of: anObject put: aValue [

	thisContext object: anObject instVarAt: ((self classOf: anObject) indexOfSlotNamed: aName) put: aValue
]

{ #category : 'contexts' }
StliveEmbeddedExecution >> step: aContext beneath: driverContext entering: aBlock [
	"A process is preempted only as it enters a method or loops, and so not between the two statements."

	| next |
	next := self step: aContext entering: aBlock.
	driverContext privSender: next.
	^ next
]

{ #category : 'contexts' }
StliveEmbeddedExecution >> step: aContext entering: aBlock [

	| method operands |
	method := aContext methodToSend ifNil: [ ^ aContext step ].
	(method isQuick and: [ aBlock value: method ]) ifTrue: [
		^ self contextFor: method receiver: aContext skipSend first arguments: #(  ) sender: aContext ].
	(self mayWait: method) ifFalse: [ ^ aContext step ].
	operands := aContext skipSend.
	^ [ operands first withArgs: operands allButFirst executeMethod: method ] asContextWithSender: aContext
]

{ #category : 'probes' }
StliveEmbeddedExecution >> trapBlocksOf: someMethods for: aDriver [

	^ StliveEmbeddedBlockTraps on: someMethods for: aDriver
]

{ #category : 'debugging' }
StliveEmbeddedExecution >> valueOf: aProcessVariableClass in: aProcess [

	^ aProcess psValueAt: aProcessVariableClass soleInstance
]

{ #category : 'contexts' }
StliveEmbeddedExecution >> whileStoppedBefore: aContext do: aBlock [
	"A breakpoint that is set meanwhile on this very statement is for the next time round."

	aBlock value.
	aContext passProbe
]
