"
Running code read a name that nothing defines.
"
Class {
	#name : 'UndeclaredVariableRead',
	#superclass : 'UndeclaredVariableError',
	#category : 'Kernel-Exceptions',
	#package : 'Kernel-Exceptions'
}

{ #category : 'accessing' }
UndeclaredVariableRead >> messageText [

	^ 'Attempt to read undeclared variable ' , variable name
]
