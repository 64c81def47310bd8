"
If a session stopped on a message not understood, I say which, to whom, and what that receiver does understand.
"
Class {
	#name : 'StliveMissingMethodCommand',
	#superclass : 'StliveCommand',
	#category : 'Stlive-Debugger',
	#package : 'Stlive-Debugger'
}

{ #category : 'accessing' }
StliveMissingMethodCommand class >> op [

	^ 'missing_method'
]

{ #category : 'executing' }
StliveMissingMethodCommand >> execute [

	| exception class |
	exception := (StliveRuns current sessionAt: (self at: 'session')) stop exception.
	(exception isKindOf: MessageNotUnderstood) ifFalse: [ ^ nil ].
	class := StliveExecution current classOf: exception receiver.
	^ {
		  'class_name' -> class instanceSide name asString.
		  'class_side' -> class isClassSide.
		  'selector' -> exception message selector asString.
		  'argument_classes' -> (exception message arguments collect: [ :each | (StliveExecution current classOf: each) name asString ]).
		  'understood' -> (class allSelectors asArray collect: [ :each | each asString ]) } asDictionary
]
