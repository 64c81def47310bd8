"
A block ran `^` after its method had returned, or in another process.
"
Class {
	#name : 'BlockCannotReturn',
	#superclass : 'Error',
	#instVars : [
		'result',
		'deadHome'
	],
	#category : 'Kernel-Exceptions',
	#package : 'Kernel-Exceptions'
}

{ #category : 'accessing' }
BlockCannotReturn >> deadHome [

	^ deadHome
]

{ #category : 'accessing' }
BlockCannotReturn >> deadHome: aContext [

	deadHome := aContext
]

{ #category : 'accessing' }
BlockCannotReturn >> result [

	^ result
]

{ #category : 'accessing' }
BlockCannotReturn >> result: anObject [

	result := anObject
]
