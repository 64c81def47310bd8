"
A stop that the programmer asked for, with `self halt`.
"
Class {
	#name : 'Halt',
	#superclass : 'UnhandledException',
	#category : 'Kernel-Exceptions',
	#package : 'Kernel-Exceptions'
}

{ #category : 'halting' }
Halt class >> if: condition [

	condition value ifTrue: [ self signal ]
]

{ #category : 'halting' }
Halt class >> now [

	self signal
]

{ #category : 'halting' }
Halt class >> now: messageText [

	self signal: messageText
]
