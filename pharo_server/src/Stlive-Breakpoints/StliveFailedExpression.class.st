"
I stand for the value that a StliveExpression did not give.
"
Class {
	#name : 'StliveFailedExpression',
	#superclass : 'Object',
	#instVars : [
		'reason'
	],
	#category : 'Stlive-Breakpoints',
	#package : 'Stlive-Breakpoints'
}

{ #category : 'instance creation' }
StliveFailedExpression class >> because: aString [

	^ self new setReason: aString
]

{ #category : 'accessing' }
StliveFailedExpression >> reason [

	^ reason
]

{ #category : 'initialization' }
StliveFailedExpression >> setReason: aString [

	reason := aString
]
