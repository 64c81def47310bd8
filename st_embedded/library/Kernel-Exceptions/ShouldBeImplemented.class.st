"
A method is still a stub.
"
Class {
	#name : 'ShouldBeImplemented',
	#superclass : 'SelectorException',
	#category : 'Kernel-Exceptions',
	#package : 'Kernel-Exceptions'
}

{ #category : 'accessing' }
ShouldBeImplemented >> standardMessageText [

	^ selector printString , ' should have been implemented in ' , signaler class name
]
