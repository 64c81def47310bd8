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

{ #category : 'accessing' }
MessageNotUnderstood >> description [

	message ifNil: [ ^ super description ].
	receiver ifNil: [ ^ message selector printString , ' was sent to nil' ].
	^ 'Instance of ' , (thisContext objectClass: receiver) name , ' did not understand ' , message selector printString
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
	^ 'Message not understood: ' , (thisContext objectClass: receiver) name , ' >> ' , message selector printString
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
