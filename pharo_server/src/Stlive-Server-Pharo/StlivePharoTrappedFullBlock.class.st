"
A full block is an instance of me while it is trapped. Only the virtual machine sees the stand-in: code that prints, copies or forks me gets the block's own.
"
Class {
	#name : 'StlivePharoTrappedFullBlock',
	#superclass : 'FullBlockClosure',
	#type : 'variable',
	#category : 'Stlive-Server-Pharo',
	#package : 'Stlive-Server-Pharo'
}

{ #category : 'accessing' }
StlivePharoTrappedFullBlock >> class [

	^ FullBlockClosure
]

{ #category : 'accessing' }
StlivePharoTrappedFullBlock >> compiledBlock [

	| installed |
	installed := compiledBlock.
	^ (StlivePharoStandIn in: installed) ifNil: [ installed ] ifNotNil: [ :standIn | standIn code ]
]

{ #category : 'reflective operations' }
StlivePharoTrappedFullBlock >> doesNotUnderstand: aMessage [
	"The virtual machine has put my real class into the message."

	aMessage lookupClass: self class.
	^ super doesNotUnderstand: aMessage
]

{ #category : 'trapping' }
StlivePharoTrappedFullBlock >> giveBack [

	FullBlockClosure adoptInstance: self
]

{ #category : 'copying' }
StlivePharoTrappedFullBlock >> shallowCopy [

	| copy |
	copy := super shallowCopy.
	copy compiledBlock: copy compiledBlock.
	FullBlockClosure adoptInstance: copy.
	^ copy
]
