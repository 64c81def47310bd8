"
Something unusual that a handler further down the stack may deal with. The handler runs on top of the signalling stack, so it can resume.
"
Class {
	#name : 'Exception',
	#superclass : 'Object',
	#instVars : [
		'messageText',
		'tag',
		'signaler',
		'signalContext',
		'handlerContext',
		'outerContext'
	],
	#category : 'Kernel-Exceptions',
	#package : 'Kernel-Exceptions'
}

{ #category : 'selecting' }
Exception class >> , anotherClass [

	^ ExceptionSet new , self , anotherClass
]

{ #category : 'selecting' }
Exception class >> - anotherClass [

	^ ExceptionSet new , self - anotherClass
]

{ #category : 'selecting' }
Exception class >> handles: anException [

	^ anException isKindOf: self
]

{ #category : 'signalling' }
Exception class >> signal [

	^ self new signal
]

{ #category : 'signalling' }
Exception class >> signal: messageText [

	^ self new signal: messageText
]

{ #category : 'signalling' }
Exception class >> signal: messageText withTag: tag [

	^ self new tag: tag; signal: messageText
]

{ #category : 'signalling' }
Exception >> defaultAction [

	^ self raiseUnhandledError
]

{ #category : 'handling' }
Exception >> defaultResumeValue [

	^ nil
]

{ #category : 'accessing' }
Exception >> description [

	^ self messageText isEmptyOrNil
		ifTrue: [ self class name asString ]
		ifFalse: [ self class name asString , ': ' , self messageText asString ]
]

{ #category : 'testing' }
Exception >> isNested [

	^ (handlerContext nextHandlerContext ifNotNil: [ :next | next findHandlerFor: self ]) isNotNil
]

{ #category : 'testing' }
Exception >> isResumable [

	^ true
]

{ #category : 'accessing' }
Exception >> messageText [

	^ messageText ifNil: [ '' ]
]

{ #category : 'accessing' }
Exception >> messageText: aString [

	messageText := aString
]

{ #category : 'handling' }
Exception >> outer [

	| handler previous |
	handler := handlerContext.
	previous := outerContext.
	^ [ outerContext := thisContext. self pass ] ensure: [
		handlerContext := handler.
		outerContext := previous ]
]

{ #category : 'handling' }
Exception >> pass [

	^ handlerContext nextHandlerContext handleSignal: self
]

{ #category : 'printing' }
Exception >> printOn: aStream [

	aStream nextPutAll: self description
]

{ #category : 'accessing' }
Exception >> privHandlerContext [

	^ handlerContext
]

{ #category : 'accessing' }
Exception >> privHandlerContext: aContext [

	handlerContext := aContext
]

{ #category : 'signalling' }
Exception >> raiseUnhandledError [

	^ UnhandledError signalForException: self
]

{ #category : 'accessing' }
Exception >> receiver [

	^ self signalerContext receiver
]

{ #category : 'handling' }
Exception >> resignalAs: anException [

	signalContext resumeEvaluating: [ signalContext return: anException signal ]
]

{ #category : 'handling' }
Exception >> resume [

	^ self resume: self defaultResumeValue
]

{ #category : 'handling' }
Exception >> resume: value [

	self isResumable ifFalse: [ ^ IllegalResumeAttempt signal ].
	^ self resumeUnchecked: value
]

{ #category : 'handling' }
Exception >> resumeUnchecked: value [

	^ (outerContext ifNil: [ signalContext ]) return: value
]

{ #category : 'handling' }
Exception >> retry [

	handlerContext restart
]

{ #category : 'handling' }
Exception >> retryUsing: aBlock [

	handlerContext restartWithNewReceiver: aBlock
]

{ #category : 'handling' }
Exception >> return [

	^ self return: nil
]

{ #category : 'handling' }
Exception >> return: value [

	^ handlerContext return: value
]

{ #category : 'signalling' }
Exception >> signal [

	signalContext := thisContext.
	signaler ifNil: [ signaler := self signalerContext ifNotNil: [ :context | context receiver ] ].
	^ thisContext nextHandlerContext handleSignal: self
]

{ #category : 'signalling' }
Exception >> signal: aString [

	self messageText: aString.
	^ self signal
]

{ #category : 'accessing' }
Exception >> signalContext [

	^ signalContext
]

{ #category : 'accessing' }
Exception >> signaler [

	^ signaler
]

{ #category : 'accessing' }
Exception >> signaler: anObject [

	signaler := anObject
]

{ #category : 'accessing' }
Exception >> signalerContext [

	| context |
	context := signalContext.
	[ context isNotNil and: [ context receiver == self or: [ context receiver == self class ] ] ]
		whileTrue: [ context := context sender ].
	^ context
]

{ #category : 'accessing' }
Exception >> tag [

	^ tag ifNil: [ self messageText ]
]

{ #category : 'accessing' }
Exception >> tag: anObject [

	tag := anObject
]

{ #category : 'signalling' }
Exception >> unhandledErrorAction [

	^ ErrorHandler default handleError: self
]
