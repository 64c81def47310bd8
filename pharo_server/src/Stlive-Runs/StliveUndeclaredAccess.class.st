"
I am a read or a write of a name that nothing defined when its code was compiled. When the process goes on from there I am done again, as a message that was not understood is sent again: the name may be a class, a class variable or a slot by then.
"
Class {
	#name : 'StliveUndeclaredAccess',
	#superclass : 'Object',
	#instVars : [
		'exception',
		'access',
		'user'
	],
	#category : 'Stlive-Runs',
	#package : 'Stlive-Runs'
}

{ #category : 'testing' }
StliveUndeclaredAccess class >> isCauseOf: anException [

	^ (anException isKindOf: UndeclaredVariableError) and: [ anException signalerContext receiver == anException variable ]
]

{ #category : 'instance creation' }
StliveUndeclaredAccess class >> of: anUndeclaredVariableError [

	^ self new setException: anUndeclaredVariableError
]

{ #category : 'repeating' }
StliveUndeclaredAccess >> read: readBlock orWrite: writeBlock [

	(exception isKindOf: UndeclaredVariableRead) ifTrue: [ access return: readBlock value ].
	writeBlock value: access arguments first.
	access return: access arguments first
]

{ #category : 'repeating' }
StliveUndeclaredAccess >> repeat [
	"Never returns."

	self repeatIfDefined.
	access restart
]

{ #category : 'repeating' }
StliveUndeclaredAccess >> repeatIfDefined [

	| name class |
	name := exception variable name asSymbol.
	class := user compiledCode method methodClass.
	(class hasSlotNamed: name) ifTrue: [
		self
			read: [ StliveExecution current slotNamed: name of: user receiver ]
			orWrite: [ :new | StliveExecution current slotNamed: name of: user receiver put: new ] ].
	(class bindingOf: name) ifNotNil: [ :binding |
		binding isUndeclaredVariable ifFalse: [ self read: [ binding read ] orWrite: [ :new | binding write: new ] ] ]
]

{ #category : 'initialization' }
StliveUndeclaredAccess >> setException: anException [

	exception := anException.
	access := exception signalerContext.
	user := StliveStack from: access sender detectContext: [ :each | (StliveOrigins current isHidden: each) not ]
]
