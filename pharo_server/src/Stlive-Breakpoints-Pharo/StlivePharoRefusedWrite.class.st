"
I am a frame that may be there only because an object is read-only for a breakpoint's sake: a primitive that has failed, or the message by which the virtual machine refuses to assign a slot.
"
Class {
	#name : 'StlivePharoRefusedWrite',
	#superclass : 'Object',
	#instVars : [
		'frame',
		'callee',
		'value',
		'changed'
	],
	#category : 'Stlive-Breakpoints-Pharo',
	#package : 'Stlive-Breakpoints-Pharo'
}

{ #category : 'instance creation' }
StlivePharoRefusedWrite class >> candidatesBelow: aContext [
	"The outermost first: when a primitive that copies many elements fails, its method goes on to copy them one by one."

	| found callee frame |
	found := OrderedCollection new.
	callee := aContext.
	16 timesRepeat: [
		frame := callee sender ifNil: [ ^ found ].
		frame selector == #attemptToAssign:withIndex: ifTrue: [ ^ found add: (self new setFrame: frame callee: callee); yourself ].
		(self isFailedPrimitive: frame) ifTrue: [ found addFirst: (self new setFrame: frame callee: callee) ].
		callee := frame ].
	^ found
]

{ #category : 'testing' }
StlivePharoRefusedWrite class >> isFailedPrimitive: aContext [
	"These three only mark a method."

	^ aContext compiledCode primitive > 0 and: [ (#( 19 198 199 ) includes: aContext compiledCode primitive) not ]
]

{ #category : 'accessing' }
StlivePharoRefusedWrite >> changed [
	"The watches whose object is different now."

	^ changed
]

{ #category : 'private' }
StlivePharoRefusedWrite >> fieldsWrittenIn: anObject [
	"At most."

	| slots all primitive first |
	slots := anObject class instSize.
	all := 1 to: slots + anObject basicSize.
	self isSlotStore ifTrue: [ ^ { frame tempAt: 2 } ].
	primitive := frame compiledCode primitive.
	(#( 61 64 105 ) includes: primitive) ifFalse: [ ^ all ].
	first := frame tempAt: 1.
	(frame receiver == anObject and: [ first isInteger ]) ifFalse: [ ^ first == anObject ifTrue: [ all ] ifFalse: [ #(  ) ] ].
	^ (slots + first max: 1) to: (slots + ((primitive = 105 and: [ (frame tempAt: 2) isInteger ]) ifTrue: [ frame tempAt: 2 ] ifFalse: [ first ]) min: all size)
]

{ #category : 'private' }
StlivePharoRefusedWrite >> isBecome [

	^ #( 72 128 248 249 ) includes: frame compiledCode primitive
]

{ #category : 'private' }
StlivePharoRefusedWrite >> isSlotStore [

	^ frame compiledCode primitive = 0
]

{ #category : 'private' }
StlivePharoRefusedWrite >> isUnchanged: anEntry [

	| now |
	now := anEntry first instVarAt: anEntry second.
	^ now == anEntry third or: [ anEntry first class isBits and: [ now = anEntry third ] ]
]

{ #category : 'private' }
StlivePharoRefusedWrite >> objects [

	self isSlotStore ifTrue: [ ^ { frame receiver } ].
	self isBecome ifTrue: [ ^ frame receiver , (frame tempAt: 1) ].
	^ (IdentitySet with: frame receiver) addAll: frame arguments; asArray
]

{ #category : 'private' }
StlivePharoRefusedWrite >> prepareJumpTo: aContext [
	"Pharo steps a context with an empty stack until it has pushed something, and fails if it returns first."

	[ aContext stackPtr = 0 ] whileTrue: [
		(InstructionStream on: aContext compiledCode pc: aContext pc) willReturn ifTrue: [ aContext push: nil ] ifFalse: [ aContext step ] ]
]

{ #category : 'private' }
StlivePharoRefusedWrite >> redoBecomeOf: someObjects for: theWatches [
	"Identities and their hashes change, so all parts are found anew."

	changed := theWatches watchesOf: someObjects.
	theWatches lower.
	value := self try.
	theWatches raise.
	^ (frame isPrimFailToken: value) not
]

{ #category : 'redoing' }
StlivePharoRefusedWrite >> redoFor: theWatches on: aBarrier [
	"Answer whether the barrier was the only obstacle."

	| objects before |
	objects := self objects select: [ :each | aBarrier protects: each ].
	objects ifEmpty: [ ^ false ].
	self isBecome ifTrue: [ ^ self redoBecomeOf: objects for: theWatches ].
	before := objects flatCollect: [ :object | (self fieldsWrittenIn: object) collect: [ :field | { object. field. object instVarAt: field } ] ].
	objects do: [ :each | each setIsReadOnlyObject: false ].
	value := self try.
	objects do: [ :each | each setIsReadOnlyObject: true ].
	(frame isPrimFailToken: value) ifTrue: [ ^ false ].
	changed := theWatches note: ((before reject: [ :each | self isUnchanged: each ]) collect: [ :each | each copyWith: (each first instVarAt: each second) ]).
	^ true
]

{ #category : 'redoing' }
StlivePharoRefusedWrite >> return [
	"An assignment's frame has to end by itself, with a jump to the writer."

	self isSlotStore ifFalse: [ frame return: value ].
	self prepareJumpTo: self writer.
	callee return: value
]

{ #category : 'initialization' }
StlivePharoRefusedWrite >> setFrame: aContext callee: calleeContext [

	frame := aContext.
	callee := calleeContext
]

{ #category : 'private' }
StlivePharoRefusedWrite >> try [

	| method |
	self isSlotStore ifTrue: [ ^ frame object: frame receiver instVarAt: (frame tempAt: 2) put: (frame tempAt: 1) ].
	method := frame compiledCode.
	^ method primitive = 117
		  ifTrue: [ thisContext tryNamedPrimitiveIn: method for: frame receiver withArgs: frame arguments ]
		  ifFalse: [ frame receiver tryPrimitive: method primitive withArgs: frame arguments ]
]

{ #category : 'accessing' }
StlivePharoRefusedWrite >> writer [

	^ self isSlotStore ifTrue: [ frame sender ] ifFalse: [ frame ]
]
