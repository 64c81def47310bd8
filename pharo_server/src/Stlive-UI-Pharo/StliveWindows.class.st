"
I am the server's side of Morphic, in an image that has it. I keep the interface running when its process stops in the debugger, and let other processes take a turn between two of its cycles.
Morphic's classes are looked up by name, so that I load into images without them.
"
Class {
	#name : 'StliveWindows',
	#superclass : 'StliveService',
	#instVars : [
		'holds',
		'screen'
	],
	#category : 'Stlive-UI-Pharo',
	#package : 'Stlive-UI-Pharo'
}

{ #category : 'taking turns' }
StliveWindows >> asUiProcessDo: aBlock [
	"For a run, which then counts as the interface's process. If aBlock opens a modal dialog, it runs the cycles itself from then on, and whoever waits for the run is told."

	| session |
	session := StliveRuns current activeSession.
	(self uiProcess isNil or: [ self uiProcess isTerminated ]) ifTrue: [ server privileged: [ self manager new spawnNewProcess ] ].
	^ self withHoldDo: [ :hold |
		  hold takeOver.
		  self world defer: [ Processor activeProcess == hold holder ifTrue: [ session wakeWaiters ] ].
		  aBlock value ]
]

{ #category : 'taking turns' }
StliveWindows >> betweenCyclesDo: aBlock [
	"For the server, which does not wait long for an interface that is stuck."

	(self uiProcess isNil or: [ self uiProcess isTerminated or: [ self uiProcess == Processor activeProcess ] ]) ifTrue: [ ^ aBlock value ].
	(holds anySatisfy: [ :each | each holder == Processor activeProcess ]) ifTrue: [ ^ aBlock value ].
	^ self withHoldDo: [ :hold |
		  hold waitAtMost: 2000.
		  aBlock value ]
]

{ #category : 'testing' }
StliveWindows >> checkPresent [

	self isPresent ifFalse: [
		StliveError code: 'unsupported' message: 'This image has no Morphic, so it has no windows. Run `stlive init` for a full Pharo.' ]
]

{ #category : 'windows' }
StliveWindows >> closePopUpMenus [

	self windows do: [ :each | each isPopUpMenu ifTrue: [ each morph delete ] ]
]

{ #category : 'screen' }
StliveWindows >> enlargeScreen [
	"Without an OS window the screen is 240 by 120, and every new window is shrunk to fit it."

	| null |
	self isPresent ifFalse: [ ^ self ].
	null := Smalltalk globals at: #NullWorldRenderer ifAbsent: [ ^ self ].
	self world worldState worldRenderer class == null ifFalse: [ ^ self ].
	screen ifNil: [
		screen := null newAnonymousSubclass.
		screen addSelectorSilently: #actualScreenSize withMethod: (screen compiler compile: 'actualScreenSize ^ 1280 @ 800') ].
	self useRenderer: screen.
	self world viewBox: self world worldState worldRenderer viewBox.
	"Windows fit between the menu bar and the task bar, which is still at the old screen's bottom."
	self world dockingBars do: [ :each | each updateBounds ]
]

{ #category : 'events' }
StliveWindows >> imageResumed [

	self enlargeScreen
]

{ #category : 'initialization' }
StliveWindows >> initialize [

	super initialize.
	holds := #(  )
]

{ #category : 'testing' }
StliveWindows >> isPresent [

	^ (Smalltalk globals includesKey: #MorphicUIManager) and: [ self world notNil ]
]

{ #category : 'taking turns' }
StliveWindows >> lookAt: aBlock [
	"Morphs answer and draw with user code, which may fail or never end."

	| refusal answer |
	self checkPresent.
	answer := self betweenCyclesDo: [
		          StliveGuard
			          value: [ aBlock on: StliveError do: [ :error | refusal := error ] ]
			          within: 20000
			          ifFailed: [ :cause | StliveError code: 'ui_failed' message: 'A morph failed: ' , cause , '. Mend it, or close its window.' ]
			          ifStuck: [ StliveError code: 'ui_failed' message: 'A morph does not answer. Mend it, or close its window.' ] ].
	refusal ifNotNil: [ StliveError code: refusal code message: refusal messageText ].
	^ answer
]

{ #category : 'private' }
StliveWindows >> manager [

	^ Smalltalk globals at: #MorphicUIManager
]

{ #category : 'private' }
StliveWindows >> replaceUiProcess [
	"If the old process is resumed, it finishes its cycle and ends."

	| context loop |
	context := self uiProcess suspendedContext ifNil: [ thisContext ].
	[ context isNil ] whileFalse: [
		(context selector == #doOneCycleWhile: and: [ context isBlockContext not ]) ifTrue: [ loop := context ].
		context := context sender ].
	loop ifNotNil: [ loop tempAt: 1 put: [ false ] ].
	self manager new spawnNewProcess
]

{ #category : 'lifecycle' }
StliveWindows >> sessionSuspended: aSession [

	self isPresent ifFalse: [ ^ self ].
	holds do: [ :each | each holder == aSession process ifTrue: [ each release ] ].
	self uiProcess == aSession process ifTrue: [ self replaceUiProcess ]
]

{ #category : 'lifecycle' }
StliveWindows >> start [

	self enlargeScreen
]

{ #category : 'lifecycle' }
StliveWindows >> stop [

	holds do: [ :each | each release ].
	(screen notNil and: [ self world worldState worldRenderer class == screen ]) ifTrue: [ self useRenderer: screen superclass ]
]

{ #category : 'accessing' }
StliveWindows >> uiProcess [

	^ self manager uiProcess
]

{ #category : 'accessing' }
StliveWindows >> uiProcess: aProcess [

	self manager classPool at: #UIProcess put: aProcess
]

{ #category : 'private' }
StliveWindows >> useRenderer: aClass [

	self world worldState worldRenderer: (aClass forWorld: self world)
]

{ #category : 'accessing' }
StliveWindows >> windowNamed: aString [

	| all found |
	all := self windows.
	found := all select: [ :each | each id = aString or: [ each title = aString ] ].
	found ifEmpty: [ found := all select: [ :each | each title includesSubstring: aString caseSensitive: false ] ].
	found ifEmpty: [
		StliveError code: 'not_found' message: 'No window is called ' , aString printString , '. `stlive ui windows` lists them.' ].
	found size > 1 ifTrue: [
		StliveError
			code: 'ambiguous'
			message: 'Several windows are called ' , aString printString , '. Name one by its id: ' , (', ' join: (found collect: [ :each | each id ])) , '.' ].
	^ found first
]

{ #category : 'accessing' }
StliveWindows >> windows [
	"Front to back."

	^ (self world submorphs collect: [ :each | StliveWindow on: each ]) reject: [ :each | each isFurniture ]
]

{ #category : 'private' }
StliveWindows >> withHoldDo: aBlock [

	| hold |
	hold := StliveUiHold on: self.
	server critical: [ holds := holds copyWith: hold ].
	^ [ aBlock value: hold ] ensure: [
		  hold release.
		  server critical: [ holds := holds copyWithout: hold ] ]
]

{ #category : 'accessing' }
StliveWindows >> world [

	^ Smalltalk globals at: #World ifAbsent: [ nil ]
]

{ #category : 'events' }
StliveWindows >> wrapCodeChange: aBlock [
	"No window may be in the middle of drawing, or of handling an event."

	^ (self isPresent and: [ self windows notEmpty ]) ifTrue: [ [ self betweenCyclesDo: aBlock ] ] ifFalse: [ aBlock ]
]
