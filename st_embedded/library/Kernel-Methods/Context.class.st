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

{ #category : 'sent by the interpreter' }
Context >> cannotProceed: reason [

	Error signal: self printString , ' cannot go on (' , reason , ')'.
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

{ #category : 'controlling' }
Context >> hasPendingUnwindBlock [

	| context |
	context := self.
	[ context isNil or: [ context isUnwindContext and: [ context unwindComplete not ] ] ]
		whileFalse: [ context := context findNextUnwindContextUpTo: nil ].
	^ context isNotNil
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

{ #category : 'exceptions' }
Context >> nextHandlerContext [

	<primitive: 'Context.nextHandler'>
	^ self primitiveFailed
]

{ #category : 'accessing' }
Context >> numArgs [

	^ self compiledCode numArgs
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

{ #category : 'accessing' }
Context >> pc [

	<primitive: 'Context.pc'>
	^ self primitiveFailed
]

{ #category : 'accessing' }
Context >> privSender: aContext [

	<primitive: 'Context.setSender'>
	^ self primitiveFailed
]

{ #category : 'accessing' }
Context >> receiver [

	<primitive: 'Context.receiver'>
	^ self primitiveFailed
]

{ #category : 'sent by the interpreter' }
Context >> refuseOldCode: reason [

	^ Error signal: reason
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

{ #category : 'accessing' }
Context >> sourceCode [

	^ self homeMethod sourceCode
]

{ #category : 'accessing' }
Context >> startpc [

	^ self compiledCode initialPC
]

{ #category : 'controlling' }
Context >> takeUnwindBlock [
	"Nil if it has been run, or is running."

	self unwindComplete ifTrue: [ ^ nil ].
	self unwindComplete: true.
	^ self unwindBlock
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
