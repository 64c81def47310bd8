"
I am the host on Pharo.
"
Class {
	#name : 'StlivePharoHost',
	#superclass : 'StliveHost',
	#instVars : [
		'interactive'
	],
	#category : 'Stlive-Server-Pharo',
	#package : 'Stlive-Server-Pharo'
}

{ #category : 'json' }
StlivePharoHost >> decode: aString [

	(StliveJsonScreen accepts: aString) ifFalse: [ Error signal: 'This is not plain JSON' ].
	^ super decode: aString
]

{ #category : 'json' }
StlivePharoHost >> encode: anObject [
	"By default the writer refuses a collection that occurs twice, as every empty literal Array does."

	^ String streamContents: [ :stream | (STONWriter on: stream) jsonMode: true; referencePolicy: #ignore; nextPut: anObject ]
]

{ #category : 'system' }
StlivePharoHost >> environmentAt: aName [

	^ OSEnvironment current at: aName ifAbsent: [ nil ]
]

{ #category : 'failures' }
StlivePharoHost >> isFullDisk: anError [

	((anError isKindOf: FileException) or: [ anError isKindOf: PrimitiveFailed ]) ifFalse: [ ^ false ].
	^ (StliveStack from: anError signalerContext detectContext: [ :each | each methodClass name = #SourceFileBufferedReadWriteStream ]) notNil
]

{ #category : 'system' }
StlivePharoHost >> isInteractive [
	"Pharo reads its command line to tell, and each run asks."

	(interactive notNil and: [ interactive key == SessionManager default currentSession ]) ifFalse: [
		interactive := SessionManager default currentSession -> (Smalltalk globals at: #MorphicUIManager ifAbsent: [ ^ false ]) isValidForCurrentSystemConfiguration ].
	^ interactive value
]

{ #category : 'transport' }
StlivePharoHost >> listenOn: aPort [

	^ StlivePharoListener on: aPort
]

{ #category : 'runtime' }
StlivePharoHost >> namesLackedBy: aFeature [

	^ (StlivePharoNeeds of: aFeature) checkNames; names
]

{ #category : 'system' }
StlivePharoHost >> prepareLaunchedImage [
	"Left alone, calling a deprecated method rewrites its caller. As warnings, deprecations reach the run's clients."

	StliveAttachment forget.
	StliveStore
		at: 'deprecation settings'
		ifAbsentPut: [ { Deprecation activateTransformations. Deprecation showWarning. Deprecation raiseWarning } ].
	Deprecation activateTransformations: false; showWarning: false; raiseWarning: true.
	"PharoDebug.log would land in the working folder, which is the user's project."
	(Smalltalk respondsTo: #logFileName:) ifTrue: [
		Smalltalk logFileName: (Smalltalk imagePath asFileReference parent / 'PharoDebug.log') fullName ]
]

{ #category : 'system' }
StlivePharoHost >> quit [

	Smalltalk snapshot: false andQuit: true
]

{ #category : 'system' }
StlivePharoHost >> quitAtOnce [
	"Pharo's shutdown actions write beside the image, and it stays up if they cannot."

	Smalltalk quitPrimitive
]

{ #category : 'identity' }
StlivePharoHost >> runtimeName [

	^ 'pharo'
]

{ #category : 'image' }
StlivePharoHost >> saveImage [
	"Left to itself, Pharo opens a debugger on a snapshot that fails, and never answers."

	| manager done result |
	manager := SessionManager default.
	(manager respondsTo: #launchSnapshot:andQuit:) ifFalse: [ ^ (Smalltalk snapshot: true andQuit: false) isImageStarting not ].
	done := Semaphore new.
	[
	StliveRole value: #busy.
	result := [ manager launchSnapshot: true andQuit: false ] on: Error do: [ :error | error ].
	done signal ] forkAt: Processor timingPriority - 1.
	done wait.
	(result isKindOf: Error) ifTrue: [ Error signal: result messageText ].
	manager currentSession executeDeferredStartupActions: result isImageStarting.
	result isImageStarting ifTrue: [ ^ false ].
	result hasError ifTrue: [ Error signal: 'the disk is full, or Pharo refuses: ' , result error messageText asString ].
	^ true
]

{ #category : 'identity' }
StlivePharoHost >> version [

	^ 'Pharo ' , SystemVersion current dottedMajorMinor
]
