"
One activation of a method or a block. Contexts live on the heap, and handlers and non-local returns follow whatever the sender chain is at that moment.

Frames hold registers, not a stack: `top`, `pop` and `push:` concern the result of the latest send only.
"
Class {
	#name : 'Context',
	#superclass : 'Object',
	#category : 'Kernel-Methods',
	#package : 'Kernel-Methods'
}

{ #category : 'instance creation' }
Context class >> sender: aContext receiver: anObject method: aMethod arguments: anArray [

	<primitive: 'Context.new'>
	^ self primitiveFailed
]

{ #category : 'accessing' }
Context >> activeHome [

	^ (self home == self or: [ self hasSender: self home ]) ifTrue: [ self home ]
]

{ #category : 'accessing' }
Context >> activeProcess [

	^ Processor activeProcess
]

{ #category : 'accessing' }
Context >> arguments [

	<primitive: 'Context.arguments'>
	^ self primitiveFailed
]

{ #category : 'stack' }
Context >> bottomContext [

	^ self senderAt: self depth - 1
]

{ #category : 'sent by the interpreter' }
Context >> cannotProceed: reason [

	Error signal: self printString , ' cannot go on, probably because its receiver changed shape (' , reason , ')'.
	Processor terminateActive
]

{ #category : 'sent by the interpreter' }
Context >> cannotReturn: value [

	^ BlockCannotReturn new result: value; deadHome: self home; signal
]

{ #category : 'accessing' }
Context >> closure [

	<primitive: 'Context.closure'>
	^ self primitiveFailed
]

{ #category : 'accessing' }
Context >> compiledCode [

	<primitive: 'Context.code'>
	^ self primitiveFailed
]

{ #category : 'accessing' }
Context >> currentSourceBounds [

	<primitive: 'Context.interval'>
	^ self primitiveFailed
]

{ #category : 'stack' }
Context >> depth [

	<primitive: 'Context.depth'>
	^ self primitiveFailed
]

{ #category : 'exceptions' }
Context >> evaluateSignal: anException [

	<contextRole: #signalling>
	anException privHandlerContext: self.
	^ self return: (self exceptionHandlerBlock cull: anException)
]

{ #category : 'exceptions' }
Context >> exceptionClass [

	^ self tempAt: 1
]

{ #category : 'exceptions' }
Context >> exceptionHandlerBlock [

	^ self tempAt: 2
]

{ #category : 'stack' }
Context >> findContextSuchThat: aBlock [

	| context |
	context := self.
	[ context isNil or: [ aBlock value: context ] ] whileFalse: [ context := context sender ].
	^ context
]

{ #category : 'exceptions' }
Context >> findHandlerFor: anException [
	"Me, or the nearest handler context beyond me that takes the exception."

	| context |
	context := self.
	[ context isNil or: [ context exceptionClass handles: anException ] ]
		whileFalse: [ context := context nextHandlerContext ].
	^ context
]

{ #category : 'controlling' }
Context >> findNextUnwindContextUpTo: aContext [

	<primitive: 'Context.nextUnwind'>
	^ self primitiveFailed
]

{ #category : 'exceptions' }
Context >> handleSignal: anException [

	^ (self findHandlerFor: anException)
		ifNil: [ nil handleSignal: anException ]
		ifNotNil: [ :handler | handler evaluateSignal: anException ]
]

{ #category : 'stack' }
Context >> hasContext: aContext [

	^ self == aContext or: [ self hasSender: aContext ]
]

{ #category : 'controlling' }
Context >> hasPendingUnwindBlock [

	| context |
	context := self.
	[ context isNil or: [ context isUnwindContext and: [ context unwindComplete not ] ] ]
		whileFalse: [ context := context findNextUnwindContextUpTo: nil ].
	^ context isNotNil
]

{ #category : 'stack' }
Context >> hasSender: aContext [

	<primitive: 'Context.hasSender'>
	^ self primitiveFailed
]

{ #category : 'accessing' }
Context >> home [

	<primitive: 'Context.home'>
	^ self primitiveFailed
]

{ #category : 'accessing' }
Context >> homeMethod [

	<primitive: 'Context.method'>
	^ self primitiveFailed
]

{ #category : 'stack' }
Context >> insertSender: aContext [

	aContext bottomContext privSender: self sender.
	self privSender: aContext
]

{ #category : 'testing' }
Context >> isBlockContext [

	^ self closure isNotNil
]

{ #category : 'testing' }
Context >> isContext [

	^ true
]

{ #category : 'testing' }
Context >> isDead [

	<primitive: 'Context.isDead'>
	^ self primitiveFailed
]

{ #category : 'testing' }
Context >> isHandlerContext [

	<primitive: 'Context.isHandler'>
	^ self primitiveFailed
]

{ #category : 'testing' }
Context >> isUnwindContext [

	<primitive: 'Context.isUnwind'>
	^ self primitiveFailed
]

{ #category : 'controlling' }
Context >> jump [
	"Abandon the running stack and go on in me."

	<primitive: 'Context.jump'>
	^ self primitiveFailed
]

{ #category : 'accessing' }
Context >> method [

	<primitive: 'Context.code'>
	^ self primitiveFailed
]

{ #category : 'accessing' }
Context >> methodClass [

	^ self homeMethod methodClass
]

{ #category : 'stepping' }
Context >> methodToSend [
	"Nil unless my next instruction is a send that finds a method."

	<primitive: 'Context.methodToSend'>
	^ self primitiveFailed
]

{ #category : 'exceptions' }
Context >> nextHandlerContext [

	<primitive: 'Context.nextHandler'>
	^ self primitiveFailed
]

{ #category : 'accessing' }
Context >> numArgs [

	^ self compiledCode numArgs
]

{ #category : 'mirrors' }
Context >> object: anObject instVarAt: index [

	<primitive: 'Context.slotOf'>
	^ self primitiveFailed
]

{ #category : 'mirrors' }
Context >> object: anObject instVarAt: index put: value [

	<primitive: 'Context.setSlotOf'>
	^ self primitiveFailed
]

{ #category : 'mirrors' }
Context >> objectClass: anObject [
	"Like the other mirrors, this sends nothing to the object."

	<primitive: 'Context.objectClass'>
	^ self primitiveFailed
]

{ #category : 'sent by the interpreter' }
Context >> outOfMemory [

	OutOfMemory signal: 'The image has reached its memory limit'.
	Processor terminateActive
]

{ #category : 'accessing' }
Context >> outerContext [

	^ self closure ifNotNil: [ :block | block outerContext ]
]

{ #category : 'stepping' }
Context >> passProbe [
	"The probe before my next instruction, if there is one now, is not to fire this time."

	<primitive: 'Context.passProbe'>
	^ self primitiveFailed
]

{ #category : 'accessing' }
Context >> pc [

	<primitive: 'Context.pc'>
	^ self primitiveFailed
]

{ #category : 'stepping' }
Context >> pop [

	<primitive: 'Context.pop'>
	^ self primitiveFailed
]

{ #category : 'printing' }
Context >> printOn: aStream [

	| class |
	class := self receiver class.
	self isBlockContext ifTrue: [ aStream nextPutAll: self compiledCode sourceCode; nextPutAll: ' in ' ].
	aStream nextPutAll: class name.
	class == self methodClass ifFalse: [ aStream nextPut: $(; nextPutAll: self methodClass name; nextPut: $) ].
	aStream nextPutAll: '>>'; nextPutAll: self selector
]

{ #category : 'stepping' }
Context >> privRefresh [

	^ self privRefreshWith: self compiledCode
]

{ #category : 'stepping' }
Context >> privRefreshWith: compiledCode [

	<primitive: 'Context.refresh'>
	^ self primitiveFailed
]

{ #category : 'accessing' }
Context >> privSender: aContext [

	<primitive: 'Context.setSender'>
	^ self primitiveFailed
]

{ #category : 'stepping' }
Context >> push: value [

	<primitive: 'Context.push'>
	^ self primitiveFailed
]

{ #category : 'accessing' }
Context >> receiver [

	<primitive: 'Context.receiver'>
	^ self primitiveFailed
]

{ #category : 'controlling' }
Context >> restart [

	self resumeEvaluating: [ self privRefresh; jump ]
]

{ #category : 'controlling' }
Context >> restartWithNewReceiver: anObject [

	| fresh |
	fresh := Context sender: self sender receiver: anObject method: self method arguments: self arguments.
	self sender resumeEvaluating: [ fresh jump ]
]

{ #category : 'controlling' }
Context >> resume [

	^ self resume: nil
]

{ #category : 'controlling' }
Context >> resume: value [

	^ self resumeEvaluating: [ value ]
]

{ #category : 'controlling' }
Context >> resumeEvaluating: aBlock [
	"Unwind the running stack down to me, and let the send that I wait in answer the block's value."

	| context unwindBlock |
	self isDead ifTrue: [ ^ self cannotReturn: nil ].
	[ (context := thisContext findNextUnwindContextUpTo: self) == nil ] whileFalse: [
		unwindBlock := context takeUnwindBlock.
		thisContext terminateTo: context sender.
		unwindBlock value ].
	thisContext terminateTo: self.
	^ aBlock value
]

{ #category : 'controlling' }
Context >> return [

	^ self return: self receiver
]

{ #category : 'controlling' }
Context >> return: value [

	^ self sender ifNil: [ self cannotReturn: value ] ifNotNil: [ :sender | sender resume: value ]
]

{ #category : 'accessing' }
Context >> selector [

	^ self homeMethod selector
]

{ #category : 'accessing' }
Context >> sender [

	<primitive: 'Context.sender'>
	^ self primitiveFailed
]

{ #category : 'stack' }
Context >> senderAt: distance [
	"Nil if the stack is not that deep."

	<primitive: 'Context.senderAt'>
	^ self primitiveFailed
]

{ #category : 'printing' }
Context >> shortStack [

	^ String streamContents: [ :stream | (self stackOfSize: 20) do: [ :each | stream print: each; cr ] ]
]

{ #category : 'stepping' }
Context >> skipSend [
	"Start to wait for the result of my next send without making it. Answer its receiver and arguments."

	<primitive: 'Context.skipSend'>
	^ self primitiveFailed
]

{ #category : 'accessing' }
Context >> sourceCode [

	^ self homeMethod sourceCode
]

{ #category : 'stack' }
Context >> stack [

	^ self stackOfSize: self depth
]

{ #category : 'stack' }
Context >> stackOfSize: limit [

	| stack |
	stack := OrderedCollection new.
	self findContextSuchThat: [ :each | stack add: each. stack size >= limit ].
	^ stack
]

{ #category : 'accessing' }
Context >> startpc [

	^ self compiledCode initialPC
]

{ #category : 'stepping' }
Context >> step [
	"Execute one instruction of mine in the current process, and answer the context that is then on top."

	<primitive: 'Context.step'>
	^ self primitiveFailed
]

{ #category : 'stack' }
Context >> swapSender: aContext [

	| previous |
	previous := self sender.
	self privSender: aContext.
	^ previous
]

{ #category : 'controlling' }
Context >> takeUnwindBlock [
	"Nil if it has been run, or is running."

	self unwindComplete ifTrue: [ ^ nil ].
	self unwindComplete: true.
	^ self unwindBlock
]

{ #category : 'variables' }
Context >> tempAt: index [

	<primitive: 'Context.tempAt'>
	^ self primitiveFailed
]

{ #category : 'variables' }
Context >> tempAt: index put: value [

	<primitive: 'Context.tempAtPut'>
	^ self primitiveFailed
]

{ #category : 'variables' }
Context >> tempNamed: name [

	^ (self variableNamed: name) read
]

{ #category : 'variables' }
Context >> tempNamed: name put: value [

	^ (self variableNamed: name) write: value
]

{ #category : 'variables' }
Context >> tempNames [

	^ self variables collect: [ :each | each name ]
]

{ #category : 'stack' }
Context >> terminate [

	<primitive: 'Context.terminate'>
	^ self primitiveFailed
]

{ #category : 'stack' }
Context >> terminateTo: aContext [

	<primitive: 'Context.terminateTo'>
	^ self primitiveFailed
]

{ #category : 'stepping' }
Context >> top [

	<primitive: 'Context.top'>
	^ self primitiveFailed
]

{ #category : 'controlling' }
Context >> unwindBlock [

	^ self tempAt: 1
]

{ #category : 'controlling' }
Context >> unwindComplete [

	^ (self tempAt: 2) isNotNil
]

{ #category : 'controlling' }
Context >> unwindComplete: aBoolean [

	self tempAt: 2 put: (aBoolean ifTrue: [ true ])
]

{ #category : 'controlling' }
Context >> unwindTo: aContext [
	"Run the pending unwind blocks between me and aContext."

	| context |
	context := self.
	[ (context := context findNextUnwindContextUpTo: aContext) == nil ] whileFalse: [ context takeUnwindBlock value ]
]

{ #category : 'variables' }
Context >> variableNamed: name [

	^ self variables detect: [ :each | each name = name ] ifNone: [ NotFound signalFor: name ]
]

{ #category : 'variables' }
Context >> variables [
	"The arguments and temporaries in scope, those of enclosing blocks and of the method too."

	<primitive: 'Context.variables'>
	^ self primitiveFailed
]

{ #category : 'stepping' }
Context >> willReturn [

	<primitive: 'Context.willReturn'>
	^ self primitiveFailed
]

{ #category : 'stepping' }
Context >> willSend [

	<primitive: 'Context.willSend'>
	^ self primitiveFailed
]
