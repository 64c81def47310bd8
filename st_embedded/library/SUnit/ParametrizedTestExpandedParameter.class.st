"
I am one parameter of a test: the name of a setter, and its argument. A block stands for its value, so that each test gets a fresh one.
"
Class {
	#name : 'ParametrizedTestExpandedParameter',
	#superclass : 'Object',
	#instVars : [
		'selector',
		'valuable'
	],
	#category : 'SUnit',
	#package : 'SUnit'
}

{ #category : 'running' }
ParametrizedTestExpandedParameter >> applyTo: aTestCase [

	aTestCase perform: selector asMutator with: (valuable isBlock ifTrue: [ valuable cull: aTestCase ] ifFalse: [ valuable ])
]

{ #category : 'converting' }
ParametrizedTestExpandedParameter >> asTestParameter [

	^ self
]

{ #category : 'printing' }
ParametrizedTestExpandedParameter >> printOn: aStream [

	aStream print: selector -> valuable
]

{ #category : 'accessing' }
ParametrizedTestExpandedParameter >> selector [

	^ selector
]

{ #category : 'accessing' }
ParametrizedTestExpandedParameter >> selector: aSymbol [

	selector := aSymbol
]

{ #category : 'accessing' }
ParametrizedTestExpandedParameter >> valuable [

	^ valuable
]

{ #category : 'accessing' }
ParametrizedTestExpandedParameter >> valuable: anObject [

	valuable := anObject
]
