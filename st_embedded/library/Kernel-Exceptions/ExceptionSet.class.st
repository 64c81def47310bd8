"
Several exception classes for one handler: `ZeroDivide , NotFound` or `Error - ZeroDivide`.
"
Class {
	#name : 'ExceptionSet',
	#superclass : 'Object',
	#instVars : [
		'exceptions',
		'exclusions'
	],
	#category : 'Kernel-Exceptions',
	#package : 'Kernel-Exceptions'
}

{ #category : 'combining' }
ExceptionSet >> , anException [

	exceptions := exceptions copyWith: anException
]

{ #category : 'combining' }
ExceptionSet >> - anException [

	exclusions := exclusions copyWith: anException
]

{ #category : 'testing' }
ExceptionSet >> handles: anException [

	^ (exceptions anySatisfy: [ :each | each handles: anException ])
		and: [ exclusions noneSatisfy: [ :each | each handles: anException ] ]
]

{ #category : 'initialization' }
ExceptionSet >> initialize [

	exceptions := #().
	exclusions := #()
]
