"
I am what compiled code calls at one place, once StliveInstrumentation has put me there.
"
Class {
	#name : 'StliveHook',
	#superclass : 'Object',
	#category : 'Stlive-Server',
	#package : 'Stlive-Server'
}

{ #category : 'hitting' }
StliveHook >> hitIn: aContext [

	self subclassResponsibility
]

{ #category : 'accessing' }
StliveHook >> range [
	"The statement that I come before."

	^ self subclassResponsibility
]

{ #category : 'accessing' }
StliveHook >> slotName [
	"If not nil, I come after each assignment to this slot instead."

	^ self subclassResponsibility
]
