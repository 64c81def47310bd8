"
Names, in a class definition, the layout of objects that hold bytes by index.
"
Class {
	#name : 'ByteLayout',
	#superclass : 'Object',
	#category : 'Kernel-Classes',
	#package : 'Kernel-Classes'
}

{ #category : 'accessing' }
ByteLayout class >> kind [

	^ #bytes
]
