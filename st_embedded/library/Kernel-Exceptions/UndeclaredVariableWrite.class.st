"
Running code assigned to a name that nothing defines.
"
Class {
	#name : 'UndeclaredVariableWrite',
	#superclass : 'UndeclaredVariableError',
	#category : 'Kernel-Exceptions',
	#package : 'Kernel-Exceptions'
}

{ #category : 'accessing' }
UndeclaredVariableWrite >> messageText [

	^ 'Attempt to write undeclared variable ' , variable name
]
