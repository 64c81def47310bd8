"
An object was sent a message that it has no method for.
"
Class {
	#name : 'MessageNotUnderstood',
	#superclass : 'Error',
	#instVars : [
		'message',
		'receiver',
		'reachedDefaultHandler'
	],
	#category : 'Kernel-Exceptions',
	#package : 'Kernel-Exceptions'
}

{ #category : 'signalling' }
MessageNotUnderstood >> defaultAction [

	reachedDefaultHandler := true.
	^ super defaultAction
]

{ #category : 'testing' }
MessageNotUnderstood >> isResumable [

	^ true
]

{ #category : 'accessing' }
MessageNotUnderstood >> message [

	^ message
]

{ #category : 'accessing' }
MessageNotUnderstood >> message: aMessage [

	message := aMessage
]

{ #category : 'accessing' }
MessageNotUnderstood >> messageText [

	(messageText isNotNil or: [ message isNil ]) ifTrue: [ ^ super messageText ].
	receiver ifNil: [ ^ 'receiver of "' , message selector , '" is nil' ].
	^ 'Instance of ' , receiver class name , ' did not understand ' , message selector printString
]

{ #category : 'accessing' }
MessageNotUnderstood >> reachedDefaultHandler [

	^ reachedDefaultHandler == true
]

{ #category : 'accessing' }
MessageNotUnderstood >> receiver [

	^ receiver
]

{ #category : 'accessing' }
MessageNotUnderstood >> receiver: anObject [

	receiver := anObject
]
