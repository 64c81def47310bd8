"
Running code used a name that nothing defines.
"
Class {
	#name : 'UndeclaredVariableError',
	#superclass : 'Error',
	#instVars : [
		'variable'
	],
	#category : 'Kernel-Exceptions',
	#package : 'Kernel-Exceptions'
}

{ #category : 'testing' }
UndeclaredVariableError >> isResumable [

	^ true
]

{ #category : 'accessing' }
UndeclaredVariableError >> variable [

	^ variable
]

{ #category : 'accessing' }
UndeclaredVariableError >> variable: aVariable [

	variable := aVariable
]
