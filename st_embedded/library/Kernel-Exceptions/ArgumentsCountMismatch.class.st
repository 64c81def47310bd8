"
A block was given the wrong number of arguments.
"
Class {
	#name : 'ArgumentsCountMismatch',
	#superclass : 'Error',
	#instVars : [
		'expectedArgumentsCount',
		'calledArgumentsCount'
	],
	#category : 'Kernel-Exceptions',
	#package : 'Kernel-Exceptions'
}

{ #category : 'accessing' }
ArgumentsCountMismatch >> calledArgumentsCount [

	^ calledArgumentsCount
]

{ #category : 'accessing' }
ArgumentsCountMismatch >> calledArgumentsCount: anInteger [

	calledArgumentsCount := anInteger
]

{ #category : 'private' }
ArgumentsCountMismatch >> describe: count [

	^ count printString , (count = 1 ifTrue: [ ' argument' ] ifFalse: [ ' arguments' ])
]

{ #category : 'accessing' }
ArgumentsCountMismatch >> expectedArgumentsCount [

	^ expectedArgumentsCount
]

{ #category : 'accessing' }
ArgumentsCountMismatch >> expectedArgumentsCount: anInteger [

	expectedArgumentsCount := anInteger
]

{ #category : 'accessing' }
ArgumentsCountMismatch >> messageText [

	^ 'This block accepts ' , (self describe: expectedArgumentsCount) , ', but was called with '
		, (self describe: calledArgumentsCount) , '.'
]
