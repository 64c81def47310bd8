"
The class of a class. It holds the class-side methods and slots.
"
Class {
	#name : 'Metaclass',
	#superclass : 'ClassDescription',
	#category : 'Kernel-Classes',
	#package : 'Kernel-Classes'
}

{ #category : 'defining' }
Metaclass >> << aMetaclass [

	^ ShiftClassBuilder new fillFor: aMetaclass instanceSide; beClassSide
]

{ #category : 'accessing' }
Metaclass >> classPool [

	^ self instanceSide classPool
]

{ #category : 'accessing' }
Metaclass >> comment [

	^ self instanceSide comment
]

{ #category : 'accessing' }
Metaclass >> package [

	^ self instanceSide package
]

{ #category : 'accessing' }
Metaclass >> packageName [

	^ self instanceSide packageName
]

{ #category : 'defining' }
Metaclass >> setSlotNames: names [

	self instanceSide redefine: [ :builder | builder classSlots: names ]
]

{ #category : 'accessing' }
Metaclass >> soleInstance [

	^ self instanceSide
]
