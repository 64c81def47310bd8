"
A primitive could not do its work with these arguments.
"
Class {
	#name : 'PrimitiveFailed',
	#superclass : 'SelectorException',
	#category : 'Kernel-Exceptions',
	#package : 'Kernel-Exceptions'
}

{ #category : 'accessing' }
PrimitiveFailed >> standardMessageText [

	^ 'primitive ' , selector printString , ' in ' , signaler class name , ' failed'
]
