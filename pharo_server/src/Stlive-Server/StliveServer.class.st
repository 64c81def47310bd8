"
I serve one image to its clients, as JSON lines on a loopback port. I listen, run each request as a StliveCommand in a process of its own, and hold the StliveServices.

Priorities, from the top: sockets; a StliveStandstill; commands; a user's process while it runs server code; guarded user code such as #printOn:; and runs, below the user interface. So no loop in user code at an ordinary priority holds up an answer.
"
Class {
	#name : 'StliveServer',
	#superclass : 'Object',
	#instVars : [
		'token',
		'epoch',
		'listener',
		'connections',
		'commands',
		'services',
		'serviceList',
		'features',
		'processes',
		'lock',
		'settings',
		'saving',
		'isPaused'
	],
	#classInstVars : [
		'current'
	],
	#category : 'Stlive-Server',
	#package : 'Stlive-Server'
}

{ #category : 'accessing' }
StliveServer class >> current [

	^ current
]

{ #category : 'testing' }
StliveServer class >> isServing [
	"False in an image that is starting from a snapshot, whose server nobody can reach."

	^ current notNil and: [ current isPaused not ]
]

{ #category : 'running' }
StliveServer class >> launch [
	"Start as the launcher asks in the file that STLIVE_LAUNCH names, and tell it the port. No breakpoint stops this."

	StliveRole busyDuring: [
		| host settings |
		host := StliveHost current.
		settings := host decode: (host readFile: (host environmentAt: 'STLIVE_LAUNCH')).
		StliveStore checkVersion.
		host prepareLaunchedImage.
		self startOn: 0 settings: settings.
		host write: current port printString , String lf toFile: (settings at: 'ready') ]
]

{ #category : 'running' }
StliveServer class >> startOn: aPort settings: aDictionary [

	self stop.
	current := self basicNew setSettings: aDictionary.
	current startOn: aPort token: (aDictionary at: 'token') epoch: (aDictionary at: 'epoch')
]

{ #category : 'running' }
StliveServer class >> startOn: aPort token: aToken epoch: anEpoch [

	self startOn: aPort settings: { 'token' -> aToken. 'epoch' -> anEpoch } asDictionary
]

{ #category : 'lifecycle' }
StliveServer class >> stop [

	current ifNotNil: [ current stop ].
	current := nil
]

{ #category : 'running' }
StliveServer >> acceptClients [
	"If I can accept no more, a closed port says so at once."

	[ [ true ] whileTrue: [
		| connection |
		connection := StliveConnection on: listener accept in: self.
		self critical: [ connections := connections copyWith: connection ].
		connection start.
		Processor yield.
		self limitStrangers ] ] ensure: [ self stopListening ]
]

{ #category : 'connections' }
StliveServer >> accepts: aToken [

	^ aToken isString and: [ aToken = token ]
]

{ #category : 'connections' }
StliveServer >> broadcast: anEvent with: aBlock [
	"Send an event to the clients that asked for it. aBlock answers its fields as associations, and is evaluated only if someone listens."

	| listeners line |
	listeners := connections select: [ :each | each wants: anEvent ].
	listeners ifEmpty: [ ^ self ].
	line := self lineFor: anEvent with: aBlock value.
	listeners do: [ :each | each sendLine: line ]
]

{ #category : 'accessing' }
StliveServer >> commandFor: anOp [

	^ features commandFor: (commands at: anOp ifAbsent: [
		  StliveError
			  code: 'unknown_request'
			  message: 'The image''s server has no request ' , anOp printString
				  , '. Stop and start the image to update it.' ])
]

{ #category : 'priorities' }
StliveServer >> commandPriority [

	^ 71
]

{ #category : 'connections' }
StliveServer >> connectionClosed: aConnection [

	self critical: [ connections := connections copyWithout: aConnection ].
	self servicesDo: [ :each | each connectionClosed: aConnection ]
]

{ #category : 'connections' }
StliveServer >> connections [

	^ connections
]

{ #category : 'processes' }
StliveServer >> critical: aBlock [
	"Change shared state. aBlock must be short, and neither wait nor run user code."

	(StliveRole value ~~ nil and: [ Processor activeProcess priority >= self privilegedPriority ]) ifTrue: [ ^ lock critical: aBlock ].
	^ self privileged: [ lock critical: aBlock ]
]

{ #category : 'accessing' }
StliveServer >> epoch [
	"What sets this run's ids apart from those of every other run."

	^ epoch
]

{ #category : 'accessing' }
StliveServer >> features [

	^ features
]

{ #category : 'processes' }
StliveServer >> fork: aBlock named: aString [

	^ self fork: aBlock named: aString at: self commandPriority
]

{ #category : 'processes' }
StliveServer >> fork: aBlock named: aString at: aPriority [

	| process |
	self critical: [
		process := StliveRole newServerProcess: [
		           [ aBlock on: Error do: [ :error | self log: aString , ' failed: ' , error description ] ]
			           ensure: [ lock critical: [ processes remove: process ifAbsent: [  ] ] ] ].
		processes add: process ].
	process name: 'stlive ' , aString; priority: aPriority; resume.
	^ process
]

{ #category : 'priorities' }
StliveServer >> guardPriority [

	^ 68
]

{ #category : 'initialization' }
StliveServer >> initialize [

	super initialize.
	lock := Mutex new.
	connections := #(  ).
	processes := IdentitySet new.
	features := StliveFeatures new recallInstallFailures.
	commands := Dictionary new.
	StliveCommand allSubclasses do: [ :each | each op ifNotNil: [ :op | commands at: op put: each ] ].
	services := IdentityDictionary new.
	StliveService allSubclasses do: [ :each | services at: each put: (each in: self) ].
	"In the order of their hashes, each image would tell them of events in another order."
	serviceList := services values sorted: [ :a :b | a class name <= b class name ]
]

{ #category : 'saving' }
StliveServer >> isPaused [

	^ isPaused
]

{ #category : 'saving' }
StliveServer >> isPaused: aBoolean [
	"True while Pharo takes a snapshot, and so in every image that starts from one."

	isPaused := aBoolean
]

{ #category : 'running' }
StliveServer >> limitStrangers [
	"Anyone on this machine can connect, and then say nothing."

	| strangers |
	strangers := connections reject: [ :each | each isTrusted or: [ each isClosed ] ].
	strangers size > 64 ifTrue: [ strangers first closeChannel; close ]
]

{ #category : 'connections' }
StliveServer >> lineFor: anEvent with: someAssociations [

	^ StliveHost current encode: { 'event' -> (someAssociations asDictionary at: 'event' put: anEvent; yourself) } asDictionary
]

{ #category : 'processes' }
StliveServer >> log: aString [
	"Standard error is the instance's log file. A line that a full disk refuses is dropped."

	[ Stdio stderr nextPutAll: 'stlive: ' , (aString select: [ :each | each codePoint < 128 ]) , String lf; flush ]
		on: Error
		do: [ nil ]
]

{ #category : 'accessing' }
StliveServer >> port [

	^ listener port
]

{ #category : 'processes' }
StliveServer >> privileged: aBlock [
	"Evaluate server code in any process. A user's process is lifted above other user code meanwhile, so that it cannot be starved while the server waits for it."

	| process priority |
	process := Processor activeProcess.
	priority := process priority.
	^ StliveRole busyDuring: [
		  priority >= self privilegedPriority
			  ifTrue: [ aBlock value ]
			  ifFalse: [
				  process priority: self privilegedPriority.
				  aBlock ensure: [ StliveRole lower: process to: priority ] ] ]
]

{ #category : 'priorities' }
StliveServer >> privilegedPriority [

	^ 69
]

{ #category : 'saving' }
StliveServer >> refuseSaveBecause: aString [

	StliveError
		code: 'save_failed'
		message: 'The image could not be saved (' , aString asString , '). It goes on, and its last snapshot is intact. Mend the cause and save again.'
]

{ #category : 'priorities' }
StliveServer >> runPriority [
	"That at which Pharo runs tests and scripts itself, but below a user interface that someone may be using."

	^ Processor userSchedulingPriority - (StliveHost current isInteractive ifTrue: [ 1 ] ifFalse: [ 0 ])
]

{ #category : 'saving' }
StliveServer >> save [

	saving critical: [
		self snapshotBy: [ StliveHost current saveImage ].
		self servicesDo: [ :each | each saved ] ]
]

{ #category : 'accessing' }
StliveServer >> service: aClass [

	^ services at: aClass
]

{ #category : 'accessing' }
StliveServer >> servicesDo: aBlock [

	1 to: serviceList size do: [ :index | aBlock value: (serviceList at: index) ]
]

{ #category : 'initialization' }
StliveServer >> setSettings: aDictionary [

	settings := aDictionary.
	saving := Mutex new.
	isPaused := false.
	self initialize
]

{ #category : 'accessing' }
StliveServer >> settingAt: aKey [
	"What the launcher said, or nil."

	^ settings at: aKey ifAbsent: [ nil ]
]

{ #category : 'saving' }
StliveServer >> snapshotBy: aBlock [
	"aBlock answers as StliveHost>>#saveImage does. The process that evaluates it also wakes up in each image that starts from the snapshot, and runs its start-up. So it is not one of mine, which the next server stops."

	| done failure |
	done := Semaphore new.
	saving critical: [
		self servicesDo: [ :each | each aboutToSave ].
		[
		StliveRole value: #busy.
		(aBlock on: Error do: [ :error |
			 failure := StliveOrigins current reasonFor: error.
			 true ]) ifTrue: [ done signal ] ] forkAt: self guardPriority.
		done wait.
		failure ifNotNil: [ self refuseSaveBecause: failure ].
		self servicesDo: [ :each | each checkSaved ] ]
]

{ #category : 'priorities' }
StliveServer >> socketPriority [

	^ 74
]

{ #category : 'lifecycle' }
StliveServer >> startOn: aPort token: aToken epoch: anEpoch [

	token := aToken.
	epoch := anEpoch.
	listener := StliveHost current listenOn: aPort.
	serviceList := serviceList select: [ :each | features start: each ].
	self fork: [ self acceptClients ] named: 'listener' at: self socketPriority
]

{ #category : 'lifecycle' }
StliveServer >> stop [
	"This also runs on the server that a snapshot holds, whose sockets are dead."

	self servicesDo: [ :each | each stop ].
	processes copy do: [ :each | each == Processor activeProcess ifFalse: [ each suspend ] ].
	connections do: [ :each | each closeChannel ].
	listener close
]

{ #category : 'running' }
StliveServer >> stopListening [

	listener close
]
