"
An abstract method was run.
"
Class {
	#name : 'SubclassResponsibility',
	#superclass : 'SelectorException',
	#category : 'Kernel-Exceptions',
	#package : 'Kernel-Exceptions'
}

{ #category : 'accessing' }
SubclassResponsibility >> standardMessageText [

	^ signaler className , ' had the subclass responsibility to implement ' , selector printString
]
