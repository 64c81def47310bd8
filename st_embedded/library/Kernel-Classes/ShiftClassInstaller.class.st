"
Defines or changes a class through a block that configures its builder.
"
Class {
	#name : 'ShiftClassInstaller',
	#superclass : 'Object',
	#category : 'Kernel-Classes',
	#package : 'Kernel-Classes'
}

{ #category : 'building' }
ShiftClassInstaller class >> make: aBlock [

	| builder |
	builder := ShiftClassBuilder new.
	aBlock value: builder.
	^ builder install
]

{ #category : 'building' }
ShiftClassInstaller class >> update: aClass to: aBlock [

	^ self make: [ :builder | aBlock value: (builder fillFor: aClass) ]
]
