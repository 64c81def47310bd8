"
I execute one instruction of a context as the virtual machine would. Pharo's own simulator, which is Context, gets the simple instructions. It differs from the machine in sends, returns and stores into read-only objects, so those are mine.
driver is the context of the active process that sits on the simulated one. It keeps a whole stack beneath it at every moment, because another process may terminate this one at any of them.
"
Class {
	#name : 'StlivePharoSimulator',
	#superclass : 'Object',
	#instVars : [
		'context',
		'driver',
		'enters',
		'firstByte'
	],
	#category : 'Stlive-Server-Pharo',
	#package : 'Stlive-Server-Pharo'
}

{ #category : 'executing' }
StlivePharoSimulator class >> step: aContext beneath: driverContext entering: aBlock [

	^ (self new setContext: aContext driver: driverContext enters: aBlock) step
]

{ #category : 'private' }
StlivePharoSimulator >> answer: aValue [

	context push: aValue.
	^ context
]

{ #category : 'testing' }
StlivePharoSimulator >> are: arguments argumentsOf: aMethodOrNil [

	^ (self classOf: arguments) == Array and: [ (self isMethod: aMethodOrNil) not or: [ aMethodOrNil numArgs = arguments size ] ]
]

{ #category : 'instructions' }
StlivePharoSimulator >> blockReturnConstant: aValue [

	^ self return: aValue from: context
]

{ #category : 'instructions' }
StlivePharoSimulator >> blockReturnTop [

	^ self return: context pop from: context
]

{ #category : 'private' }
StlivePharoSimulator >> classOf: anObject [

	^ context objectClass: anObject
]

{ #category : 'instructions' }
StlivePharoSimulator >> directedSuperSend: aSelector numArgs: aCount [

	| class arguments |
	class := context pop superclass.
	arguments := self pop: aCount.
	^ self send: aSelector to: context pop with: arguments from: class
]

{ #category : 'instructions' }
StlivePharoSimulator >> doesNotUnderstand: aMessage [

	^ aMessage sendTo: context
]

{ #category : 'sending' }
StlivePharoSimulator >> enter: aMethod on: aReceiver with: arguments failure: anErrorCode [
	"A context for the code that follows the primitive of aMethod."

	| callee |
	callee := Context sender: context receiver: aReceiver method: aMethod arguments: arguments.
	callee pc: (StlivePharoInstruction in: aMethod at: callee pc) nextPc.
	"A method that wants the error code begins with this store, of its last temporary into itself."
	(aMethod at: callee pc) = 245 ifTrue: [ callee at: callee stackPtr put: anErrorCode ].
	"Unwinding reads a temporary of #ensure:, which the machine sets before any other process can run."
	callee isUnwindContext ifTrue: [ [ (StlivePharoInstruction in: aMethod at: callee pc) selector isNil ] whileTrue: [ callee step ] ].
	^ callee
]

{ #category : 'testing' }
StlivePharoSimulator >> evaluatesConstant: aReceiver by: aSelector with: arguments [
	"A constant block would answer without running its code, so a step could not stop there."

	^ (#( #value #value: #value:value: #value:value:value: ) identityIncludes: aSelector) and: [
		  ((self classOf: aReceiver) includesBehavior: ConstantBlockClosure) and: [ aReceiver numArgs = arguments size ] ]
]

{ #category : 'testing' }
StlivePharoSimulator >> isMethod: anObject [

	^ (self classOf: anObject) includesBehavior: CompiledMethod
]

{ #category : 'testing' }
StlivePharoSimulator >> isReadOnly: anObject [

	<primitive: 163>
	^ false
]

{ #category : 'instructions' }
StlivePharoSimulator >> jump: aDistance if: aBoolean withInterpreter: aStream [

	(context top == true or: [ context top == false ]) ifFalse: [ ^ self send: #mustBeBoolean to: context pop with: #(  ) ].
	^ context jump: aDistance if: aBoolean withInterpreter: aStream
]

{ #category : 'instructions' }
StlivePharoSimulator >> methodReturnConstant: aValue [

	^ self return: aValue from: context home
]

{ #category : 'instructions' }
StlivePharoSimulator >> methodReturnReceiver [

	^ self return: context receiver from: context home
]

{ #category : 'instructions' }
StlivePharoSimulator >> methodReturnTop [

	^ self return: context pop from: context home
]

{ #category : 'testing' }
StlivePharoSimulator >> mustRunNatively: aMethod [
	"A process counts as terminated only while #endProcess is its top frame."

	^ (self nativePrimitives includes: aMethod primitive) or: [ aMethod selector == #endProcess and: [ aMethod methodClass == Process ] ]
]

{ #category : 'constants' }
StlivePharoSimulator >> nativePrimitives [
	"Waiting, suspending, saving the image, and calls into plugins and foreign code."

	^ #( 86 88 97 117 120 186 )
]

{ #category : 'instructions' }
StlivePharoSimulator >> pc: aPc [

	context pc: aPc
]

{ #category : 'sending' }
StlivePharoSimulator >> perform: aSelector on: aReceiver with: arguments from: aClass [
	"nil if the primitive fails."

	^ (self are: arguments argumentsOf: (aClass lookupSelector: aSelector)) ifTrue: [
		  self send: aSelector to: aReceiver with: arguments copy from: aClass ]
]

{ #category : 'private' }
StlivePharoSimulator >> pop: aCount [

	| values |
	values := Array new: aCount.
	aCount to: 1 by: -1 do: [ :index | values at: index put: context pop ].
	^ values
]

{ #category : 'instructions' }
StlivePharoSimulator >> popIntoReceiverVariable: anOffset [

	^ self store: context pop inSlotAt: anOffset + 1
]

{ #category : 'instructions' }
StlivePharoSimulator >> popIntoTemporaryVariable: anOffset [

	| value |
	value := context pop.
	anOffset < context stackPtr ifTrue: [ context at: anOffset + 1 put: value ].
	^ context
]

{ #category : 'instructions' }
StlivePharoSimulator >> pushTemporaryVariable: anOffset [
	"Terminating a process resumes an #ensure: with no value, which leaves its last temporary above the stack. The machine does not mind."

	^ self answer: (anOffset < context stackPtr ifTrue: [ context at: anOffset + 1 ])
]

{ #category : 'returning' }
StlivePharoSimulator >> return: aValue from: aHome [

	| target |
	target := aHome sender.
	(target isNil or: [ target isDead or: [ (context hasContext: aHome) not ] ]) ifTrue: [ ^ self send: #cannotReturn: to: context with: { aValue } ].
	context == aHome ifFalse: [
		(context findNextUnwindContextUpTo: aHome) ifNotNil: [ :unwind |
			^ self send: #aboutToReturn:through: to: context with: { aValue. unwind } ] ].
	target push: aValue.
	driver privSender: target.
	context terminateTo: target; terminate.
	^ target
]

{ #category : 'sending' }
StlivePharoSimulator >> run: aMethod on: aReceiver with: arguments [

	| result |
	(self mustRunNatively: aMethod) ifTrue: [ ^ [ aReceiver withArgs: arguments executeMethod: aMethod ] asContextWithSender: context ].
	aMethod primitive = 0 ifTrue: [ ^ Context sender: context receiver: aReceiver method: aMethod arguments: arguments ].
	(aMethod isQuick and: [ enters value: aMethod ]) ifTrue: [ ^ self enter: aMethod on: aReceiver with: arguments failure: nil ].
	(self sendingPrimitives includes: aMethod primitive) ifTrue: [
		^ (self sendByPrimitive: aMethod primitive operands: { aReceiver } , arguments) ifNil: [
			  self enter: aMethod on: aReceiver with: arguments failure: nil ] ].
	result := context doPrimitive: aMethod primitive method: aMethod receiver: aReceiver args: arguments.
	^ (context isPrimFailToken: result) ifTrue: [ self enter: aMethod on: aReceiver with: arguments failure: result last ] ifFalse: [ result ]
]

{ #category : 'instructions' }
StlivePharoSimulator >> send: aSelector super: isSuper numArgs: aCount [

	| arguments receiver |
	arguments := self pop: aCount.
	receiver := context pop.
	"The machine looks up no method for the bytecodes of #==, #class and #~~."
	firstByte = 118 ifTrue: [ ^ self answer: receiver == arguments first ].
	firstByte = 119 ifTrue: [ ^ self answer: (self classOf: receiver) ].
	firstByte = 120 ifTrue: [ ^ self answer: (receiver == arguments first) not ].
	^ self send: aSelector to: receiver with: arguments from: (isSuper ifTrue: [ context methodClass superclass ] ifFalse: [ self classOf: receiver ])
]

{ #category : 'sending' }
StlivePharoSimulator >> send: aSelector to: aReceiver with: arguments [

	^ self send: aSelector to: aReceiver with: arguments from: (self classOf: aReceiver)
]

{ #category : 'sending' }
StlivePharoSimulator >> send: aSelector to: aReceiver with: arguments from: aClass [

	| method |
	method := (aClass lookupSelector: aSelector) ifNil: [
		          | message |
		          message := (Message selector: aSelector arguments: arguments) lookupClass: aClass; yourself.
		          ^ self send: #doesNotUnderstand: to: aReceiver with: { message } from: aClass ].
	(self isMethod: method) ifFalse: [ ^ self send: #run:with:in: to: method with: { aSelector. arguments. aReceiver } ].
	(self evaluatesConstant: aReceiver by: aSelector with: arguments) ifTrue: [
		^ StlivePharoCleanBlocks contextOf: aReceiver arguments: arguments sender: context ].
	^ self run: method on: aReceiver with: arguments
]

{ #category : 'sending' }
StlivePharoSimulator >> sendByPrimitive: aNumber operands: anArray [
	"nil if the primitive fails. A mirror's operands begin with one more, which is ignored."

	| used |
	aNumber = 83 ifTrue: [ ^ self perform: anArray second on: anArray first with: (anArray allButFirst: 2) from: (self classOf: anArray first) ].
	used := anArray last: (aNumber = 100 ifTrue: [ 4 ] ifFalse: [ 3 ]).
	aNumber = 188 ifTrue: [
		^ ((self isMethod: used last) and: [ self are: used second argumentsOf: used last ]) ifTrue: [ self run: used last on: used first with: used second ] ].
	aNumber = 84 ifTrue: [ ^ self perform: used second on: used first with: used third from: (self classOf: used first) ].
	^ ((self classOf: used first) withAllSuperclasses identityIncludes: used last) ifTrue: [
		  self perform: used second on: used first with: used third from: used last ]
]

{ #category : 'constants' }
StlivePharoSimulator >> sendingPrimitives [
	"Those of #perform:, #perform:withArguments:, #perform:withArguments:inSuperclass: and #withArgs:executeMethod:."

	^ #( 83 84 100 188 )
]

{ #category : 'initialization' }
StlivePharoSimulator >> setContext: aContext driver: driverContext enters: aBlock [

	context := aContext.
	driver := driverContext.
	enters := aBlock.
	firstByte := aContext compiledCode at: aContext pc
]

{ #category : 'executing' }
StlivePharoSimulator >> step [

	| next |
	next := (InstructionStream on: context compiledCode pc: context pc) interpretNextInstructionFor: self.
	next == context ifFalse: [ driver privSender: next ].
	^ next
]

{ #category : 'private' }
StlivePharoSimulator >> store: aValue inSlotAt: anIndex [

	(self isReadOnly: context receiver) ifTrue: [ ^ self send: #attemptToAssign:withIndex: to: context receiver with: { aValue. anIndex } ].
	context object: context receiver instVarAt: anIndex put: aValue.
	^ context
]

{ #category : 'instructions' }
StlivePharoSimulator >> storeIntoReceiverVariable: anOffset [

	^ self store: context top inSlotAt: anOffset + 1
]
