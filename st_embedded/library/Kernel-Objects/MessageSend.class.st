"
A message with its receiver, which can be evaluated like a block.
"
Class {
	#name : 'MessageSend',
	#superclass : 'Object',
	#instVars : [
		'receiver',
		'selector',
		'arguments'
	],
	#category : 'Kernel-Objects',
	#package : 'Kernel-Objects'
}

{ #category : 'instance creation' }
MessageSend class >> receiver: anObject selector: aSymbol [

	^ self receiver: anObject selector: aSymbol arguments: #()
]

{ #category : 'instance creation' }
MessageSend class >> receiver: anObject selector: aSymbol argument: argument [

	^ self receiver: anObject selector: aSymbol arguments: { argument }
]

{ #category : 'instance creation' }
MessageSend class >> receiver: anObject selector: aSymbol arguments: anArray [

	^ self new receiver: anObject; selector: aSymbol; arguments: anArray
]

{ #category : 'comparing' }
MessageSend >> = other [

	^ self species == other species and: [
		receiver == other receiver and: [ selector == other selector and: [ arguments = other arguments ] ] ]
]

{ #category : 'accessing' }
MessageSend >> arguments [

	^ arguments
]

{ #category : 'accessing' }
MessageSend >> arguments: anArray [

	arguments := anArray
]

{ #category : 'evaluating' }
MessageSend >> cull: anObject [

	^ selector numArgs = 0 ifTrue: [ self value ] ifFalse: [ self value: anObject ]
]

{ #category : 'evaluating' }
MessageSend >> cull: first cull: second [

	^ selector numArgs < 2 ifTrue: [ self cull: first ] ifFalse: [ self value: first value: second ]
]

{ #category : 'comparing' }
MessageSend >> hash [

	^ receiver identityHash bitXor: selector hash
]

{ #category : 'testing' }
MessageSend >> isMessageSend [

	^ true
]

{ #category : 'accessing' }
MessageSend >> numArgs [

	^ selector numArgs
]

{ #category : 'printing' }
MessageSend >> printOn: aStream [

	aStream nextPutAll: self class name; nextPut: $(; print: selector; nextPutAll: ' -> '; print: receiver; nextPut: $)
]

{ #category : 'accessing' }
MessageSend >> receiver [

	^ receiver
]

{ #category : 'accessing' }
MessageSend >> receiver: anObject [

	receiver := anObject
]

{ #category : 'accessing' }
MessageSend >> selector [

	^ selector
]

{ #category : 'accessing' }
MessageSend >> selector: aSymbol [

	selector := aSymbol
]

{ #category : 'evaluating' }
MessageSend >> value [

	^ receiver perform: selector withArguments: arguments
]

{ #category : 'evaluating' }
MessageSend >> value: anObject [

	^ receiver perform: selector with: anObject
]

{ #category : 'evaluating' }
MessageSend >> value: first value: second [

	^ receiver perform: selector with: first with: second
]

{ #category : 'evaluating' }
MessageSend >> valueWithArguments: anArray [

	^ receiver perform: selector withArguments: anArray
]
