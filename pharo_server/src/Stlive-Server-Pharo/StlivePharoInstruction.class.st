"
I decode one bytecode instruction, by standing in for the context that would execute it.
"
Class {
	#name : 'StlivePharoInstruction',
	#superclass : 'Object',
	#instVars : [
		'nextPc',
		'selector',
		'storedSlot'
	],
	#category : 'Stlive-Server-Pharo',
	#package : 'Stlive-Server-Pharo'
}

{ #category : 'instance creation' }
StlivePharoInstruction class >> in: aCompiledCode at: aPc [

	^ self new decode: aCompiledCode at: aPc
]

{ #category : 'decoding' }
StlivePharoInstruction >> decode: aCompiledCode at: aPc [

	| stream |
	stream := InstructionStream on: aCompiledCode pc: aPc.
	stream interpretNextInstructionFor: self.
	nextPc := stream pc
]

{ #category : 'decoding' }
StlivePharoInstruction >> directedSuperSend: aSelector numArgs: aCount [

	selector := aSelector
]

{ #category : 'decoding' }
StlivePharoInstruction >> doesNotUnderstand: aMessage [
	"Every other instruction is only skipped."

	^ nil
]

{ #category : 'accessing' }
StlivePharoInstruction >> nextPc [

	^ nextPc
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

	selector := aSelector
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
