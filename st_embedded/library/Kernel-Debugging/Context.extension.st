Extension { #name : 'Context' }

{ #category : '*Kernel-Debugging-stack' }
Context >> bottomContext [

	^ self senderAt: self depth - 1
]

{ #category : '*Kernel-Debugging' }
Context >> contentsOf: anObject [
	"An Array of its slots, and a copy of its elements or nil."

	<primitive: 'Context.contentsOf'>
	^ self primitiveFailed
]

{ #category : '*Kernel-Debugging-stack' }
Context >> depth [

	<primitive: 'Context.depth'>
	^ self primitiveFailed
]

{ #category : '*Kernel-Debugging-stack' }
Context >> findContextSuchThat: aBlock [

	| context |
	context := self.
	[ context isNil or: [ aBlock value: context ] ] whileFalse: [ context := context sender ].
	^ context
]

{ #category : '*Kernel-Debugging' }
Context >> forgetObjectsLike [
	"The runtime holds on to what #objectLike:items: has made, for its hash."

	<primitive: 'Context.forgetObjectsLike'>
	^ self primitiveFailed
]

{ #category : '*Kernel-Debugging-stack' }
Context >> hasContext: aContext [

	^ self == aContext or: [ self hasSender: aContext ]
]

{ #category : '*Kernel-Debugging-stack' }
Context >> hasSender: aContext [

	<primitive: 'Context.hasSender'>
	^ self primitiveFailed
]

{ #category : '*Kernel-Debugging-stack' }
Context >> insertSender: aContext [

	aContext bottomContext privSender: self sender.
	self privSender: aContext
]

{ #category : '*Kernel-Debugging-stepping' }
Context >> methodToSend [
	"Nil unless my next instruction is a send that finds a method."

	<primitive: 'Context.methodToSend'>
	^ self primitiveFailed
]

{ #category : '*Kernel-Debugging-mirrors' }
Context >> object: anObject instVarAt: index [

	<primitive: 'Context.slotOf'>
	^ self primitiveFailed
]

{ #category : '*Kernel-Debugging-mirrors' }
Context >> object: anObject instVarAt: index put: value [

	<primitive: 'Context.setSlotOf'>
	^ self primitiveFailed
]

{ #category : '*Kernel-Debugging-mirrors' }
Context >> objectClass: anObject [
	"Like the other mirrors, this sends nothing to the object."

	<primitive: 'Context.objectClass'>
	^ self primitiveFailed
]

{ #category : '*Kernel-Debugging' }
Context >> objectLike: anObject items: someItems [
	"With nil in its slots, and the same identity hash. nil if it cannot be copied."

	<primitive: 'Context.objectLike'>
	^ self primitiveFailed
]

{ #category : '*Kernel-Debugging' }
Context >> objectSize: anObject [

	<primitive: 'Context.sizeOf'>
	^ self primitiveFailed
]

{ #category : '*Kernel-Debugging-stepping' }
Context >> passProbe [
	"The probe before my next instruction, if there is one now, is not to fire this time."

	<primitive: 'Context.passProbe'>
	^ self primitiveFailed
]

{ #category : '*Kernel-Debugging-stepping' }
Context >> pop [

	<primitive: 'Context.pop'>
	^ self primitiveFailed
]

{ #category : '*Kernel-Debugging-printing' }
Context >> printOn: aStream [

	| class |
	class := self receiver class.
	self isBlockContext ifTrue: [ aStream nextPutAll: self compiledCode sourceCode; nextPutAll: ' in ' ].
	aStream nextPutAll: class name.
	class == self methodClass ifFalse: [ aStream nextPut: $(; nextPutAll: self methodClass name; nextPut: $) ].
	aStream nextPutAll: '>>'; nextPutAll: self selector
]

{ #category : '*Kernel-Debugging-stepping' }
Context >> privRefresh [

	^ self privRefreshWith: self compiledCode
]

{ #category : '*Kernel-Debugging-stepping' }
Context >> privRefreshWith: compiledCode [

	<primitive: 'Context.refresh'>
	^ self primitiveFailed
]

{ #category : '*Kernel-Debugging-stepping' }
Context >> push: value [

	<primitive: 'Context.push'>
	^ self primitiveFailed
]

{ #category : '*Kernel-Debugging' }
Context >> registers [
	"The Array in which I keep my receiver and variables."

	<primitive: 'Context.registers'>
	^ self primitiveFailed
]

{ #category : '*Kernel-Debugging' }
Context >> reportEntry [
	"To the recorder, if I have not run yet."

	<primitive: 'Context.reportEntry'>
	^ self primitiveFailed
]

{ #category : '*Kernel-Debugging' }
Context >> reportTo: aRecorderOrNil roleKey: aProcessVariable guardPriority: anInteger [

	<primitive: 'Context.reportTo'>
	^ self primitiveFailed
]

{ #category : '*Kernel-Debugging-stack' }
Context >> senderAt: distance [
	"Nil if the stack is not that deep."

	<primitive: 'Context.senderAt'>
	^ self primitiveFailed
]

{ #category : '*Kernel-Debugging-printing' }
Context >> shortStack [

	^ String streamContents: [ :stream | (self stackOfSize: 20) do: [ :each | stream print: each; cr ] ]
]

{ #category : '*Kernel-Debugging-stepping' }
Context >> skipSend [
	"Start to wait for the result of my next send without making it. Answer its receiver and arguments."

	<primitive: 'Context.skipSend'>
	^ self primitiveFailed
]

{ #category : '*Kernel-Debugging-stack' }
Context >> stack [

	^ self stackOfSize: self depth
]

{ #category : '*Kernel-Debugging-stack' }
Context >> stackOfSize: limit [

	| stack |
	stack := OrderedCollection new.
	self findContextSuchThat: [ :each | stack add: each. stack size >= limit ].
	^ stack
]

{ #category : '*Kernel-Debugging-stepping' }
Context >> step [
	"Execute one instruction of mine in the current process, and answer the context that is then on top."

	<primitive: 'Context.step'>
	^ self primitiveFailed
]

{ #category : '*Kernel-Debugging-stack' }
Context >> swapSender: aContext [

	| previous |
	previous := self sender.
	self privSender: aContext.
	^ previous
]

{ #category : '*Kernel-Debugging-variables' }
Context >> tempAt: index [

	<primitive: 'Context.tempAt'>
	^ self primitiveFailed
]

{ #category : '*Kernel-Debugging-variables' }
Context >> tempAt: index put: value [

	<primitive: 'Context.tempAtPut'>
	^ self primitiveFailed
]

{ #category : '*Kernel-Debugging-variables' }
Context >> tempNamed: name [

	^ (self variableNamed: name) read
]

{ #category : '*Kernel-Debugging-variables' }
Context >> tempNamed: name put: value [

	^ (self variableNamed: name) write: value
]

{ #category : '*Kernel-Debugging-variables' }
Context >> tempNames [

	^ self variables collect: [ :each | each name ]
]

{ #category : '*Kernel-Debugging-stack' }
Context >> terminate [

	<primitive: 'Context.terminate'>
	^ self primitiveFailed
]

{ #category : '*Kernel-Debugging-stack' }
Context >> terminateTo: aContext [

	<primitive: 'Context.terminateTo'>
	^ self primitiveFailed
]

{ #category : '*Kernel-Debugging-stepping' }
Context >> top [

	<primitive: 'Context.top'>
	^ self primitiveFailed
]

{ #category : '*Kernel-Debugging-variables' }
Context >> variableNamed: name [

	^ self variables detect: [ :each | each name = name ] ifNone: [ NotFound signalFor: name ]
]

{ #category : '*Kernel-Debugging-variables' }
Context >> variables [
	"The arguments and temporaries in scope, those of enclosing blocks and of the method too."

	<primitive: 'Context.variables'>
	^ self primitiveFailed
]

{ #category : '*Kernel-Debugging-stack' }
Context >> watchNoWrites [

	<primitive: 'Context.watchNoWrites'>
	^ self primitiveFailed
]

{ #category : '*Kernel-Debugging-stack' }
Context >> watchWritesTo: anObject for: aListenerOrNil [
	"After each change to anObject, in the process that made it, the listener gets #noteChanges:in:."

	<primitive: 'Context.watchWrites'>
	^ self primitiveFailed
]

{ #category : '*Kernel-Debugging-stepping' }
Context >> willReturn [

	<primitive: 'Context.willReturn'>
	^ self primitiveFailed
]

{ #category : '*Kernel-Debugging-stepping' }
Context >> willSend [

	<primitive: 'Context.willSend'>
	^ self primitiveFailed
]
