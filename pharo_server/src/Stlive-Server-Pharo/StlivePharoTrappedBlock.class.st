"
A clean or constant block is an instance of me while it is trapped. It is a literal of its method, and Pharo finds its source by asking the literals for their code, so I still answer the block's own. Only the virtual machine sees the stand-in.
"
Class {
	#name : 'StlivePharoTrappedBlock',
	#superclass : 'CleanBlockClosure',
	#type : 'variable',
	#category : 'Stlive-Server-Pharo',
	#package : 'Stlive-Server-Pharo'
}

{ #category : 'trapping' }
StlivePharoTrappedBlock class >> take: aCleanBlock [

	| original |
	original := aCleanBlock shallowCopy.
	self adoptInstance: aCleanBlock.
	^ aCleanBlock setOriginal: original
]

{ #category : 'accessing' }
StlivePharoTrappedBlock >> class [

	^ literal class
]

{ #category : 'accessing' }
StlivePharoTrappedBlock >> compiledBlock [

	^ literal compiledBlock
]

{ #category : 'reflective operations' }
StlivePharoTrappedBlock >> doesNotUnderstand: aMessage [
	"The virtual machine has put my real class into the message."

	aMessage lookupClass: self class.
	^ super doesNotUnderstand: aMessage
]

{ #category : 'trapping' }
StlivePharoTrappedBlock >> giveBack [

	| original |
	original := literal.
	literal := original literal.
	original class adoptInstance: self
]

{ #category : 'accessing' }
StlivePharoTrappedBlock >> original [

	^ literal
]

{ #category : 'trapping' }
StlivePharoTrappedBlock >> setOriginal: aCleanBlock [
	"A block can only change to a class with the same slots, so I borrow one."

	literal := aCleanBlock
]

{ #category : 'copying' }
StlivePharoTrappedBlock >> shallowCopy [

	^ literal shallowCopy
]

{ #category : 'simulating' }
StlivePharoTrappedBlock >> simulateValueWithArguments: arguments caller: aContext [

	^ (arguments isArray and: [ arguments size = self numArgs ])
		  ifTrue: [ StlivePharoCleanBlocks contextOf: literal arguments: arguments sender: aContext ]
		  ifFalse: [ super simulateValueWithArguments: arguments caller: aContext ]
]
