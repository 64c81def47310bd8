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
	"The statement that I come before. This is no statement's, so it stands for the method's entry."

	^ 1 to: 1
]

{ #category : 'accessing' }
StliveHook >> slotName [
	"If not nil, I come after each assignment to this slot instead."

	^ nil
]
