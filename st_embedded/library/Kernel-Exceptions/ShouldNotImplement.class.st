"
An inherited message makes no sense for this class.
"
Class {
	#name : 'ShouldNotImplement',
	#superclass : 'SelectorException',
	#category : 'Kernel-Exceptions',
	#package : 'Kernel-Exceptions'
}

{ #category : 'accessing' }
ShouldNotImplement >> standardMessageText [

	^ selector printString , ' should not have been implemented in ' , signaler class name
]
