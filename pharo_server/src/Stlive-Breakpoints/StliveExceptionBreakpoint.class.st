"
I stop when an exception of one class, or of a subclass, is signalled, before any handler sees it. In my condition, self is the exception.
"
Class {
	#name : 'StliveExceptionBreakpoint',
	#superclass : 'StliveBreakpoint',
	#instVars : [
		'exceptionName'
	],
	#category : 'Stlive-Breakpoints',
	#package : 'Stlive-Breakpoints'
}

{ #category : 'hitting' }
StliveExceptionBreakpoint >> appliesTo: aRunOrNil in: aContext [

	^ (super appliesTo: aRunOrNil in: aContext) and: [
		  (self matches: aContext receiver) and: [
			  (aRunOrNil isNil or: [ self watches: aRunOrNil ]) and: [ (StliveExceptions current isLibraryInLock: aContext) not ] ] ]
]

{ #category : 'describing' }
StliveExceptionBreakpoint >> caveat [

	^ nil
]

{ #category : 'private' }
StliveExceptionBreakpoint >> matches: anException [

	^ (anException isKindOf: UnhandledError) not and: [ anException class withAllSuperclasses anySatisfy: [ :each | each name == exceptionName ] ]
]

{ #category : 'hitting' }
StliveExceptionBreakpoint >> newStopIn: aContext of: aControl [

	| exception top |
	exception := aContext receiver.
	top := aContext.
	[ top receiver == exception or: [ top receiver == exception class ] ] whileTrue: [ top := top sender ].
	^ (StliveStop reason: 'signal' top: top in: aControl) exception: exception
]

{ #category : 'placing' }
StliveExceptionBreakpoint >> resolve [

	| class |
	exceptionName := (self at: 'exception') asSymbol.
	class := Smalltalk globals at: exceptionName ifAbsent: [ nil ].
	(class isBehavior and: [ class includesBehavior: Exception ]) ifFalse: [ ^ self fail: 'No exception class is named ' , exceptionName , '.' ].
	problem := nil.
	probe ifNil: [ probe := StliveProbe key: 'signal' range: (StliveCompiler current statementsIn: Exception >> #signal) first ].
	^ { Exception >> #signal }
]

{ #category : 'private' }
StliveExceptionBreakpoint >> watches: aRun [
	"A load that stopped at an exception which its code handles would count as failed."

	^ aRun isQuiet not and: [ aRun operation isNil or: [ aRun operation isLoading not ] ]
]
