"
I decode one bytecode instruction, by standing in for the context that would execute it. I also execute those sends that Pharo's simulator would get wrong for a process that steps itself.
"
Class {
	#name : 'StlivePharoInstruction',
	#superclass : 'Object',
	#instVars : [
		'nextPc',
		'selector',
		'argumentCount',
		'isSuper',
		'storedSlot'
	],
	#category : 'Stlive-Server-Pharo',
	#package : 'Stlive-Server-Pharo'
}

{ #category : 'instance creation' }
StlivePharoInstruction class >> in: aCompiledCode at: aPc [

	^ self new decode: aCompiledCode at: aPc
]

{ #category : 'executing' }
StlivePharoInstruction >> call: aMethod on: aReceiver with: arguments from: aContext [

	^ [ aReceiver withArgs: arguments executeMethod: aMethod ] asContextWithSender: aContext
]

{ #category : 'decoding' }
StlivePharoInstruction >> decode: aCompiledCode at: aPc [

	| stream |
	stream := InstructionStream on: aCompiledCode pc: aPc.
	stream interpretNextInstructionFor: self.
	nextPc := stream pc
]

{ #category : 'decoding' }
StlivePharoInstruction >> doesNotUnderstand: aMessage [
	"Every other instruction is only skipped."

	^ nil
]

{ #category : 'executing' }
StlivePharoInstruction >> evaluatesConstant: aReceiver of: aClass [
	"A constant block would answer without running its code, so a step could not stop there."

	^ (#( #value #value: #value:value: #value:value:value: ) includes: selector) and: [
		  (aClass includesBehavior: ConstantBlockClosure) and: [ aReceiver numArgs = argumentCount ] ]
]

{ #category : 'executing' }
StlivePharoInstruction >> executeIn: aContext on: anExecution entering: aBlock [

	| receiver class method |
	selector ifNil: [ ^ aContext step ].
	receiver := aContext at: aContext stackPtr - argumentCount.
	class := isSuper ifTrue: [ aContext methodClass superclass ] ifFalse: [ anExecution classOf: receiver ].
	method := (class lookupSelector: selector) ifNil: [ ^ self notUnderstoodBy: receiver class: class in: aContext ].
	method isCompiledMethod ifFalse: [ ^ aContext step ].
	(self evaluatesConstant: receiver of: class) ifTrue: [
		^ StlivePharoCleanBlocks contextOf: receiver arguments: (self popArgumentsFrom: aContext) sender: aContext ].
	(method isQuick and: [ aBlock value: method ]) ifTrue: [
		^ anExecution contextFor: method receiver: receiver arguments: (self popArgumentsFrom: aContext) sender: aContext ].
	(self nativePrimitives includes: method primitive) ifFalse: [ ^ aContext step ].
	^ self call: method on: receiver with: (self popArgumentsFrom: aContext) from: aContext
]

{ #category : 'executing' }
StlivePharoInstruction >> nativePrimitives [
	"Waiting, suspending, saving the image, and calls into plugins and foreign code."

	^ #( 86 88 97 117 120 186 )
]

{ #category : 'accessing' }
StlivePharoInstruction >> nextPc [

	^ nextPc
]

{ #category : 'executing' }
StlivePharoInstruction >> notUnderstoodBy: aReceiver class: aClass in: aContext [

	| message |
	message := Message selector: selector arguments: (self popArgumentsFrom: aContext).
	message lookupClass: aClass.
	^ aContext send: #doesNotUnderstand: to: aReceiver with: { message } super: false
]

{ #category : 'executing' }
StlivePharoInstruction >> popArgumentsFrom: aContext [

	| arguments |
	arguments := Array new: argumentCount.
	argumentCount to: 1 by: -1 do: [ :index | arguments at: index put: aContext pop ].
	aContext pop; pc: nextPc.
	^ arguments
]

{ #category : 'decoding' }
StlivePharoInstruction >> popIntoReceiverVariable: anOffset [

	storedSlot := anOffset + 1
]

{ #category : 'accessing' }
StlivePharoInstruction >> selector [

	^ selector
]

{ #category : 'decoding' }
StlivePharoInstruction >> send: aSelector super: aBoolean numArgs: aCount [

	selector := aSelector.
	isSuper := aBoolean.
	argumentCount := aCount
]

{ #category : 'decoding' }
StlivePharoInstruction >> storeIntoReceiverVariable: anOffset [

	storedSlot := anOffset + 1
]

{ #category : 'accessing' }
StlivePharoInstruction >> storedSlot [
	"Its index, or nil."

	^ storedSlot
]
