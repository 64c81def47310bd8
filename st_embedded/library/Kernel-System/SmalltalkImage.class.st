"
`Smalltalk`: the running image. It starts up, saves itself and quits, and gives access to the globals.
"
Class {
	#name : 'SmalltalkImage',
	#superclass : 'Object',
	#instVars : [
		'imagePath',
		'arguments',
		'globals',
		'omittedClasses'
	],
	#category : 'Kernel-System',
	#package : 'Kernel-System'
}

{ #category : 'globals' }
SmalltalkImage >> allClasses [

	^ self globals allClasses
]

{ #category : 'globals' }
SmalltalkImage >> allClassesAndTraits [

	^ self globals allClassesAndTraits
]

{ #category : 'globals' }
SmalltalkImage >> allClassesDo: aBlock [

	self allClasses do: aBlock
]

{ #category : 'accessing' }
SmalltalkImage >> arguments [

	^ arguments
]

{ #category : 'globals' }
SmalltalkImage >> at: name [

	^ self globals at: name
]

{ #category : 'globals' }
SmalltalkImage >> at: name ifAbsent: aBlock [

	^ self globals at: name ifAbsent: aBlock
]

{ #category : 'globals' }
SmalltalkImage >> at: name ifAbsentPut: aBlock [

	^ self globals at: name ifAbsentPut: aBlock
]

{ #category : 'globals' }
SmalltalkImage >> at: name ifPresent: aBlock [

	^ self globals at: name ifPresent: aBlock
]

{ #category : 'globals' }
SmalltalkImage >> at: name ifPresent: aBlock ifAbsent: absentBlock [

	^ self globals at: name ifPresent: aBlock ifAbsent: absentBlock
]

{ #category : 'globals' }
SmalltalkImage >> at: name put: value [

	^ self globals at: name put: value
]

{ #category : 'sent by the runtime' }
SmalltalkImage >> bootWith: classes [

	ProcessorScheduler initialize.
	self initializeClasses: (classes copyWithout: ProcessorScheduler)
]

{ #category : 'accessing' }
SmalltalkImage >> classInstaller [

	^ ShiftClassInstaller
]

{ #category : 'globals' }
SmalltalkImage >> classNamed: name [

	^ self globals classNamed: name
]

{ #category : 'globals' }
SmalltalkImage >> classNames [

	^ self globals classNames
]

{ #category : 'accessing' }
SmalltalkImage >> compiler [

	^ OpalCompiler new
]

{ #category : 'accessing' }
SmalltalkImage >> environmentVariableAt: name [

	<primitive: 'System.environment'>
	^ self primitiveFailed
]

{ #category : 'sent by the runtime' }
SmalltalkImage >> evaluateAndExit: source [

	self print: (self runScript: source) printString asError: false.
	self exit: 0
]

{ #category : 'saving and quitting' }
SmalltalkImage >> exit: status [

	<primitive: 'System.exit'>
	^ self primitiveFailed
]

{ #category : 'saving and quitting' }
SmalltalkImage >> exitFailure [

	self exit: 1
]

{ #category : 'saving and quitting' }
SmalltalkImage >> exitSuccess [

	self exit: 0
]

{ #category : 'accessing' }
SmalltalkImage >> garbageCollect [
	"The interpreter holds on to frames that have returned, until the next process takes its turn."

	Processor yield.
	^ self primitiveGarbageCollect
]

{ #category : 'accessing' }
SmalltalkImage >> garbageCollectMost [

	^ self garbageCollect
]

{ #category : 'accessing' }
SmalltalkImage >> globals [

	^ globals ifNil: [ globals := SystemDictionary new ]
]

{ #category : 'globals' }
SmalltalkImage >> hasClassNamed: name [

	^ self globals hasClassNamed: name
]

{ #category : 'accessing' }
SmalltalkImage >> image [

	^ self
]

{ #category : 'accessing' }
SmalltalkImage >> imagePath [

	^ imagePath
]

{ #category : 'accessing' }
SmalltalkImage >> imagePath: aString [

	imagePath := aString
]

{ #category : 'globals' }
SmalltalkImage >> includesKey: name [

	^ self globals includesKey: name
]

{ #category : 'sent by the runtime' }
SmalltalkImage >> initializeClasses: classes [

	classes do: [ :each | each initialize ]
]

{ #category : 'accessing' }
SmalltalkImage >> isHeadless [

	^ true
]

{ #category : 'accessing' }
SmalltalkImage >> isInteractive [

	^ false
]

{ #category : 'saving and quitting' }
SmalltalkImage >> omitFromSnapshots: someClasses [
	"Their instances are saved as nil, and a variable of the library that holds one starts afresh."

	omittedClasses := someClasses
]

{ #category : 'accessing' }
SmalltalkImage >> organization [

	^ PackageOrganizer default
]

{ #category : 'accessing' }
SmalltalkImage >> os [

	^ OSPlatform current
]

{ #category : 'private' }
SmalltalkImage >> primitiveGarbageCollect [

	<primitive: 'System.collectGarbage'>
	^ self primitiveFailed
]

{ #category : 'printing' }
SmalltalkImage >> print: aString asError: aBoolean [

	<primitive: 'System.print'>
	^ self primitiveFailed
]

{ #category : 'printing' }
SmalltalkImage >> printError: aString [

	self print: aString asError: true
]

{ #category : 'printing' }
SmalltalkImage >> printOn: aStream [

	aStream nextPutAll: 'Smalltalk'
]

{ #category : 'accessing' }
SmalltalkImage >> processId [

	<primitive: 'System.processId'>
	^ self primitiveFailed
]

{ #category : 'saving and quitting' }
SmalltalkImage >> quitPrimitive [

	self exit: 0
]

{ #category : 'globals' }
SmalltalkImage >> removeKey: name [

	^ self globals removeKey: name
]

{ #category : 'globals' }
SmalltalkImage >> removeKey: name ifAbsent: aBlock [

	^ self globals removeKey: name ifAbsent: aBlock
]

{ #category : 'sent by the runtime' }
SmalltalkImage >> resumeWith: restoredObjects [
	"Nothing that an object does here may keep the image from opening."

	restoredObjects do: [ :each |
		[ each restoredFromSnapshot ] on: Error do: [ :error | self printError: each class name , ': ' , error description ] ].
	SessionManager default startUp: true
]

{ #category : 'sent by the runtime' }
SmalltalkImage >> runAsProcess: selector with: argument [

	self perform: selector asSymbol with: argument.
	Processor terminateRealActive
]

{ #category : 'sent by the runtime' }
SmalltalkImage >> runScript: source [

	^ self compiler permitUndeclared: true; evaluate: source
]

{ #category : 'saving and quitting' }
SmalltalkImage >> saveTo: path [

	path ifNil: [ ^ self error: 'This image has no file to be saved to: start it with --image' ].
	(self writeSnapshotTo: path omitting: (omittedClasses ifNil: [ #(  ) ]))
		ifNotNil: [ :cause | self error: 'Cannot save the image to ' , path , ': ' , cause ]
]

{ #category : 'saving and quitting' }
SmalltalkImage >> snapshot: shouldSave andQuit: shouldQuit [
	"Running processes are not saved, so this never returns in a reopened image: use SessionManager for that."

	SessionManager default shutDown: shouldQuit.
	[ shouldSave ifTrue: [ self saveTo: imagePath ].
	shouldQuit ifTrue: [ self exit: 0 ] ] ensure: [ SessionManager default startUp: false ].
	^ false
]

{ #category : 'accessing' }
SmalltalkImage >> version [

	^ 'stlive embedded'
]

{ #category : 'saving and quitting' }
SmalltalkImage >> writeSnapshotTo: path omitting: someClasses [

	<primitive: 'System.snapshot'>
	^ self primitiveFailed
]
