Extension { #name : 'StliveControl' }

{ #category : '*Stlive-Debugger' }
StliveControl >> follow: aStepper in: aContext [
	"While steps follow one activation without a break, they see every block that it makes."

	| known |
	known := (lastHome notNil and: [ lastHome == aStepper onlyHome ]) ifTrue: [ lastTraps ].
	lastHome := aStepper onlyHome.
	lastTraps := nil.
	aStepper isNeeded ifFalse: [ self leaveTo: aContext ].
	stepper := aStepper.
	known ifNotNil: [ aStepper reuseTraps: known ].
	aStepper proceedIn: aContext
]

{ #category : '*Stlive-Debugger' }
StliveControl >> go: aStepper from: aStop [

	aStop isDeadEnd ifTrue: [ ^ self proceedWith: [ self dieAt: aStop ] ].
	aStepper startAt: aStop.
	self proceedWith: [ self follow: aStepper in: aStop continuation ]
]

{ #category : '*Stlive-Debugger' }
StliveControl >> proceedWith: aBlock [

	session resumed.
	action := aBlock.
	wake signal
]

{ #category : '*Stlive-Debugger' }
StliveControl >> restart: aFrame pausing: aBoolean [

	| home method caller context next |
	home := aFrame restartableHome.
	method := aFrame currentMethodToRestart.
	caller := home sender.
	session stop isFailure ifTrue: [ session run retractFailure: session stop ].
	context := StliveExecution current contextFor: method receiver: home receiver arguments: home arguments asArray sender: caller.
	next := aBoolean ifTrue: [ (StliveStepOver in: self) reason: 'restart' ] ifFalse: [ StliveStepper in: self ].
	self unwindTo: caller thenGo: next in: context
]

{ #category : '*Stlive-Debugger' }
StliveControl >> resume [

	self go: (StliveStepper in: self) from: session stop
]

{ #category : '*Stlive-Debugger' }
StliveControl >> return: aValue to: aContext pausing: aBoolean [

	self
		unwindTo: aContext
		thenGo: ((aBoolean ifTrue: [ StliveStepOut ] ifFalse: [ StliveStepper ]) in: self)
		in: (self answering: aValue to: aContext)
]

{ #category : '*Stlive-Debugger' }
StliveControl >> step: aStepper [

	self go: aStepper from: session stop
]

{ #category : '*Stlive-Debugger' }
StliveControl >> unwindTo: aCaller thenGo: aStepper in: aContext [

	aStepper startIn: aContext.
	self proceedWith: [
		self leaveServer.
		aCaller resumeEvaluating: [ self follow: aStepper in: aContext ] ]
]
