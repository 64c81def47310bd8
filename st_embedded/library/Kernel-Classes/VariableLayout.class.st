"
Names, in a class definition, the layout of objects that also hold objects by index.
"
Class {
	#name : 'VariableLayout',
	#superclass : 'Object',
	#category : 'Kernel-Classes',
	#package : 'Kernel-Classes'
}

{ #category : 'accessing' }
VariableLayout class >> kind [

	^ #pointers
]
