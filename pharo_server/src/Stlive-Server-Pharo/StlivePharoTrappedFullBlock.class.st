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

	^ StliveServer current critical: [ StlivePharoBlockTraps trapped at: self ifPresent: [ :entry | entry key ] ifAbsent: [ compiledBlock ] ]
]

{ #category : 'trapping' }
StlivePharoTrappedFullBlock >> giveBack [

	FullBlockClosure adoptInstance: self
]

{ #category : 'accessing' }
StlivePharoTrappedFullBlock >> original [

	^ self shallowCopy
]

{ #category : 'copying' }
StlivePharoTrappedFullBlock >> shallowCopy [

	^ StliveServer current critical: [
		  | copy |
		  copy := super shallowCopy.
		  FullBlockClosure adoptInstance: copy.
		  copy compiledBlock: self compiledBlock; yourself ]
]
