"
I keep the server in place in a Pharo image. Each snapshot makes Pharo install its own error handler and Transcript anew, so I step aside before it and come back after it.
I am also the image's error handler. In an IDE that the server only joined, I pass on whatever the server did not start, so that Pharo's debugger still opens for it.
"
Class {
	#name : 'StlivePharoSession',
	#superclass : 'StliveService',
	#instVars : [
		'handler',
		'previous'
	],
	#category : 'Stlive-Runs-Pharo',
	#package : 'Stlive-Runs-Pharo'
}

{ #category : 'system startup' }
StlivePharoSession class >> shutDown: isQuitting [

	StliveServer current ifNotNil: [ self current stepAside ]
]

{ #category : 'system startup' }
StlivePharoSession class >> startUp: isNewProcess [
	"Deferred actions run after Pharo has chosen its handler."

	StliveServer current ifNil: [ ^ self ].
	isNewProcess ifTrue: [ StliveServer stop ] ifFalse: [ StliveServer current isPaused: false ].
	Smalltalk session addDeferredStartupAction: [
		isNewProcess ifTrue: [ StliveAttachment rejoin ] ifFalse: [ self current comeBack ] ]
]

{ #category : 'snapshots' }
StlivePharoSession >> comeBack [

	server isPaused: false.
	self routeErrorsTo: handler.
	StliveRuns current captureTranscript.
	server servicesDo: [ :each | each imageResumed ]
]

{ #category : 'errors' }
StlivePharoSession >> doesNotUnderstand: aMessage [
	"Other versions of Pharo ask more of an error handler."

	^ previous ifNil: [ super doesNotUnderstand: aMessage ] ifNotNil: [ aMessage sendTo: previous ]
]

{ #category : 'errors' }
StlivePharoSession >> handleError: anError [

	^ self responsibleHandler handleError: anError
]

{ #category : 'errors' }
StlivePharoSession >> handleNotification: aNotification [

	^ self responsibleHandler handleNotification: aNotification
]

{ #category : 'errors' }
StlivePharoSession >> handleWarning: aWarning [

	^ self responsibleHandler handleWarning: aWarning
]

{ #category : 'private' }
StlivePharoSession >> handlerSelector [
	"Pharo 14 has renamed it."

	^ (ErrorHandler respondsTo: #default:) ifTrue: [ #default ] ifFalse: [ #defaultErrorHandler ]
]

{ #category : 'private' }
StlivePharoSession >> installHandler: anObject [

	ErrorHandler perform: self handlerSelector asMutator with: anObject
]

{ #category : 'private' }
StlivePharoSession >> installedHandler [

	^ ErrorHandler perform: self handlerSelector
]

{ #category : 'errors' }
StlivePharoSession >> isLeftToPharo [
	"Whether a snapshot is under way or starting, or the active process is one of an open IDE's own."

	server isPaused ifTrue: [ ^ true ].
	^ StliveAttachment isAttached and: [ StliveHost current isInteractive and: [ StliveRole value isNil and: [ StliveCurrentRun value isNil ] ] ]
]

{ #category : 'errors' }
StlivePharoSession >> responsibleHandler [

	^ self isLeftToPharo ifTrue: [ previous ] ifFalse: [ handler ]
]

{ #category : 'errors' }
StlivePharoSession >> routeErrorsTo: aHandler [

	handler := aHandler.
	(self installedHandler isKindOf: self class) ifFalse: [ previous := self installedHandler ].
	self installHandler: self
]

{ #category : 'lifecycle' }
StlivePharoSession >> start [

	SessionManager default registerUserClassNamed: self class name
]

{ #category : 'snapshots' }
StlivePharoSession >> stepAside [

	server servicesDo: [ :each | each imagePauses ].
	server isPaused: true.
	StliveRuns current releaseTranscript
]

{ #category : 'lifecycle' }
StlivePharoSession >> stop [

	self installedHandler == self ifTrue: [ self installHandler: previous ]
]
