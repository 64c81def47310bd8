"
A selector with its arguments, as `doesNotUnderstand:` receives it.
"
Class {
	#name : 'Message',
	#superclass : 'Object',
	#instVars : [
		'selector',
		'args',
		'lookupClass'
	],
	#category : 'Kernel-Objects',
	#package : 'Kernel-Objects'
}

{ #category : 'instance creation' }
Message class >> selector: aSymbol [

	^ self selector: aSymbol arguments: #()
]

{ #category : 'instance creation' }
Message class >> selector: aSymbol argument: anObject [

	^ self selector: aSymbol arguments: { anObject }
]

{ #category : 'instance creation' }
Message class >> selector: aSymbol arguments: anArray [

	^ self new setSelector: aSymbol arguments: anArray
]

{ #category : 'accessing' }
Message >> argument [

	^ args at: 1
]

{ #category : 'accessing' }
Message >> arguments [

	^ args
]

{ #category : 'accessing' }
Message >> arguments: anArray [

	args := anArray
]

{ #category : 'accessing' }
Message >> lookupClass [

	^ lookupClass
]

{ #category : 'accessing' }
Message >> numArgs [

	^ args size
]

{ #category : 'printing' }
Message >> printOn: aStream [

	args isEmpty ifTrue: [ ^ aStream nextPutAll: selector ].
	(1 to: args size)
		do: [ :index | aStream nextPutAll: (selector keywords at: index); space; print: (args at: index) ]
		separatedBy: [ aStream space ]
]

{ #category : 'accessing' }
Message >> selector [

	^ selector
]

{ #category : 'accessing' }
Message >> selector: aSymbol [

	selector := aSymbol
]

{ #category : 'sending' }
Message >> sendTo: receiver [

	^ receiver perform: selector withArguments: args
]

{ #category : 'sending' }
Message >> sentTo: receiver [

	lookupClass ifNil: [ ^ self sendTo: receiver ].
	^ receiver perform: selector withArguments: args inSuperclass: lookupClass
]

{ #category : 'initialization' }
Message >> setSelector: aSymbol arguments: anArray [

	selector := aSymbol.
	args := anArray
]
