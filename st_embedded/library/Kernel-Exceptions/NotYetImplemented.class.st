"
A method is not finished.
"
Class {
	#name : 'NotYetImplemented',
	#superclass : 'SelectorException',
	#category : 'Kernel-Exceptions',
	#package : 'Kernel-Exceptions'
}

{ #category : 'accessing' }
NotYetImplemented >> standardMessageText [

	^ selector printString , ' is not yet implemented in ' , signaler class name
]
