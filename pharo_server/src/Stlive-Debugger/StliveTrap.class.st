"
I sit on a stack between a caller and its callee, and hand the process to its stepper when the callee returns or is unwound. With no step under way I only pass the value on, and a later step may use me again.
"
Class {
	#name : 'StliveTrap',
	#superclass : 'Object',
	#instVars : [
		'control'
	],
	#category : 'Stlive-Debugger',
	#package : 'Stlive-Debugger'
}

{ #category : 'instance creation' }
StliveTrap class >> in: aControl [

	^ self new setControl: aControl
]

{ #category : 'testing' }
StliveTrap class >> isTop: aContext [
	"Of the three frames that a trap has."

	^ aContext isBlockContext and: [ aContext compiledCode method == (self >> #beneath:thenDo:) and: [ aContext sender isUnwindContext ] ]
]

{ #category : 'testing' }
StliveTrap class >> isTrap: aContext [

	^ aContext compiledCode == (self >> #beneath:thenDo:)
]

{ #category : 'removing' }
StliveTrap class >> removeAllBelow: aContext [
	"So that code which goes on finds its real caller. A frame of a Context may be unwinding to a trap, so the traps below one stay."

	(StliveStack from: aContext detectUnwindContext: [ :each | self isTrap: each sender ]) ifNil: [ ^ self ].
	StliveStack from: aContext detectContext: [ :each |
		(StliveExecution current classOf: each receiver) == Context or: [
			(each sender notNil and: [ self isTop: each sender ]) ifTrue: [ each privSender: each sender home sender ].
			false ] ]
]

{ #category : 'trapping' }
StliveTrap >> beneath: aCallee thenDo: aBlock [
	"aBlock goes on somewhere above aCallee and does not return; what arrives in its place is aCallee's value."

	| value stepper |
	thisContext privSender: aCallee sender.
	value := [
	         aCallee privSender: thisContext.
	         aBlock value ] ifCurtailed: [ self unwoundBy: thisContext sender ].
	stepper := control claimStepper ifNil: [ ^ value ].
	thisContext sender push: value.
	stepper proceedIn: thisContext sender
]

{ #category : 'initialization' }
StliveTrap >> setControl: aControl [

	control := aControl
]

{ #category : 'trapping' }
StliveTrap >> unwoundBy: aContext [

	Processor activeProcess isTerminating ifTrue: [ ^ self ].
	control claimStepper ifNotNil: [ :stepper | stepper followUnwindingIn: aContext ]
]
