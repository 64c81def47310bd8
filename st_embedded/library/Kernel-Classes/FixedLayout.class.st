"
Names, in a class definition, the layout of objects that have named slots only.
"
Class {
	#name : 'FixedLayout',
	#superclass : 'Object',
	#category : 'Kernel-Classes',
	#package : 'Kernel-Classes'
}

{ #category : 'accessing' }
FixedLayout class >> kind [

	^ #fixed
]
