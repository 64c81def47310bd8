"
I am a service of a TestExecutionEnvironment, and report a deprecation before the process monitor sees it.
In an image that stlive launched, a deprecation is raised as a warning so that it reaches the clients. The monitor would take that for an unhandled error: it would fail the test for one in a forked process, and stop watching after one in the test's own.
"
Class {
	#name : 'StliveDeprecationService',
	#superclass : 'Object',
	#category : 'Stlive-Testing-Pharo',
	#package : 'Stlive-Testing-Pharo'
}

{ #category : 'events' }
StliveDeprecationService >> cleanUpAfterTest [
]

{ #category : 'events' }
StliveDeprecationService >> handleCompletedTest [
]

{ #category : 'events' }
StliveDeprecationService >> handleException: anException [
	"Only once it is unhandled, so that the deprecation is still logged and transformed."

	((anException isKindOf: UnhandledError) and: [ anException exception isKindOf: Deprecation ]) ifFalse: [ ^ self ].
	StliveExceptions current handleWarning: anException exception.
	anException resume: nil
]

{ #category : 'events' }
StliveDeprecationService >> handleNewProcess: aProcess [

	aProcess on: UnhandledError do: [ :unhandled |
		self handleException: unhandled.
		unhandled pass ]
]

{ #category : 'testing' }
StliveDeprecationService >> isEnabled [

	^ true
]
