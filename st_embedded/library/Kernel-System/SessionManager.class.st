"
Tells registered classes when the image is about to be saved (`shutDown:`), and when it goes on or is opened again (`startUp:`).
"
Class {
	#name : 'SessionManager',
	#superclass : 'Object',
	#instVars : [
		'classNames',
		'session'
	],
	#classInstVars : [
		'default'
	],
	#category : 'Kernel-System',
	#package : 'Kernel-System'
}

{ #category : 'accessing' }
SessionManager class >> default [

	^ default ifNil: [ default := self new ]
]

{ #category : 'accessing' }
SessionManager >> currentSession [
	"An object that is new each time the image is opened."

	^ session ifNil: [ session := Object new ]
]

{ #category : 'registering' }
SessionManager >> hasRegistered: name [

	^ classNames includes: name asSymbol
]

{ #category : 'initialization' }
SessionManager >> initialize [

	classNames := #()
]

{ #category : 'registering' }
SessionManager >> registerNetworkClassNamed: name [

	self registerUserClassNamed: name
]

{ #category : 'registering' }
SessionManager >> registerSystemClassNamed: name [

	self registerUserClassNamed: name
]

{ #category : 'registering' }
SessionManager >> registerSystemClassNamed: name atPriority: aNumber [
	"There are no priorities but this one: a class at 0 starts up first, and shuts down last."

	aNumber = 0
		ifTrue: [ classNames := { name asSymbol } , (classNames copyWithout: name asSymbol) ]
		ifFalse: [ self registerUserClassNamed: name ]
]

{ #category : 'registering' }
SessionManager >> registerToolClassNamed: name [

	self registerUserClassNamed: name
]

{ #category : 'registering' }
SessionManager >> registerUserClassNamed: name [

	(self hasRegistered: name) ifFalse: [ classNames := classNames copyWith: name asSymbol ]
]

{ #category : 'notifying' }
SessionManager >> shutDown: isQuitting [

	self tell: classNames reversed to: [ :class | class shutDown: isQuitting ]
]

{ #category : 'notifying' }
SessionManager >> startUp: isResuming [

	isResuming ifTrue: [ session := nil ].
	self tell: classNames to: [ :class | class startUp: isResuming ]
]

{ #category : 'notifying' }
SessionManager >> tell: names to: aBlock [
	"A faulty class must not keep the image from being saved or opened."

	names do: [ :name |
		[ Smalltalk at: name ifPresent: aBlock ] on: Error do: [ :error | Smalltalk printError: name , ': ' , error description ] ]
]

{ #category : 'registering' }
SessionManager >> unregisterClassNamed: name [

	classNames := classNames copyWithout: name asSymbol
]
