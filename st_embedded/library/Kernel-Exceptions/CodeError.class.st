"
Source code does not compile. My position counts characters from 1.
"
Class {
	#name : 'CodeError',
	#superclass : 'Error',
	#instVars : [
		'position'
	],
	#category : 'Kernel-Exceptions',
	#package : 'Kernel-Exceptions'
}

{ #category : 'accessing' }
CodeError >> location [

	^ position
]

{ #category : 'accessing' }
CodeError >> position [

	^ position
]

{ #category : 'accessing' }
CodeError >> position: anInteger [

	position := anInteger
]
