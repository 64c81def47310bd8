"
I hold every owner's breakpoints, in named groups, and have StliveInstrumentation probe the image's methods to match. Recompiling a method or reshaping its class drops its probes, so I ask for them again after every change of code. The shell's breakpoints are saved with the image.
"
Class {
	#name : 'StliveBreakpoints',
	#superclass : 'StliveService',
	#instVars : [
		'lock',
		'last',
		'groups',
		'entries',
		'byKey',
		'selectors',
		'scripts',
		'changedAt',
		'reported',
		'isPauseWanted'
	],
	#category : 'Stlive-Breakpoints',
	#package : 'Stlive-Breakpoints'
}

{ #category : 'events' }
StliveBreakpoints >> aboutToRun [

	StliveExpression forgetCompiledCode.
	self refresh
]

{ #category : 'setting' }
StliveBreakpoints >> add: aSpec to: aGroup of: anOwner [
	"Answer the breakpoint, which is the group's own if that has an equal one. A new one that finds no place is not kept."

	^ lock critical: [
		  | group |
		  group := self group: aGroup of: anOwner.
		  (group detect: [ :each | each spec = aSpec ] ifNone: [ nil ]) ifNil: [
			  | new |
			  new := self newFrom: aSpec owner: anOwner.
			  new resolve.
			  new isVerified ifTrue: [
				  self group: aGroup of: anOwner put: (group copyWith: new).
				  self install ].
			  new ] ]
]

{ #category : 'changing' }
StliveBreakpoints >> addTransient: someBreakpoints [
	"They belong to no group, and stay until they are spent."

	lock critical: [
		entries := entries , someBreakpoints.
		self install ]
]

{ #category : 'accessing' }
StliveBreakpoints >> all [

	^ (server critical: [ groups values ]) inject: entries into: [ :all :each | all , each ]
]

{ #category : 'installing' }
StliveBreakpoints >> arm: aScript [
	"Before a run of aScript. If its file was edited, the breakpoints move first."

	self all do: [ :each | each followInto: aScript method ].
	self reportChanges.
	aScript setProbes: (self probesForScript: aScript method)
]

{ #category : 'events' }
StliveBreakpoints >> codeChanged: anAnnouncement [
	"One method can be probed at once. A class is announced many times while it is half rebuilt, so that waits."

	byKey isEmpty & groups isEmpty ifTrue: [ ^ self ].
	StliveExpression forgetCompiledCode.
	changedAt := Time millisecondClockValue.
	(#( #MethodAdded #MethodModified ) includes: anAnnouncement class name) & StliveRole value isNil ifTrue: [
		server privileged: [ self install ].
		changedAt := Time millisecondClockValue ]
]

{ #category : 'events' }
StliveBreakpoints >> commandFinished [

	self refresh
]

{ #category : 'changing' }
StliveBreakpoints >> forgetSpentSoon [

	changedAt := Time millisecondClockValue
]

{ #category : 'accessing' }
StliveBreakpoints >> group: aGroup of: anOwner [

	^ server critical: [ groups at: { anOwner id. aGroup } ifAbsent: [ #(  ) ] ]
]

{ #category : 'accessing' }
StliveBreakpoints >> group: aGroup of: anOwner put: someBreakpoints [

	| key |
	key := { anOwner id. aGroup }.
	server critical: [ someBreakpoints ifEmpty: [ groups removeKey: key ifAbsent: [  ] ] ifNotEmpty: [ groups at: key put: someBreakpoints ] ].
	anOwner == StliveRuns current shell ifFalse: [ ^ self ].
	self stored at: aGroup put: ((someBreakpoints select: [ :each | each outlastsRestart ]) collect: [ :each | each spec ]).
	server servicesDo: [ :each | each stateChanged ]
]

{ #category : 'accessing' }
StliveBreakpoints >> groupsOf: anOwner [

	| found |
	found := Dictionary new.
	server critical: [ groups keysAndValuesDo: [ :key :group | key first = anOwner id ifTrue: [ found at: key last put: group ] ] ].
	^ found
]

{ #category : 'installing' }
StliveBreakpoints >> index [

	| table names |
	table := Dictionary new.
	names := Set new.
	self all do: [ :each |
		names add: ((each at: 'selector') ifNil: [ #DoIt ] ifNotNil: [ :selector | selector asSymbol ]).
		({ each probe. each watch ifNotNil: [ :watch | watch probe ] } copyWithout: nil) asSet do: [ :probe |
			table at: probe key put: ((table at: probe key ifAbsent: [ #(  ) ]) copyWith: each) ] ].
	names ifNotEmpty: [ StliveInstrumentation current variants do: [ :each | names add: each selector ] ].
	byKey := table.
	selectors := names
]

{ #category : 'initialization' }
StliveBreakpoints >> initialize [

	super initialize.
	lock := Mutex new.
	last := 0.
	groups := Dictionary new.
	byKey := Dictionary new.
	reported := Dictionary new.
	selectors := Set new.
	entries := scripts := #(  ).
	isPauseWanted := false
]

{ #category : 'installing' }
StliveBreakpoints >> install [

	lock critical: [
		| wanted before |
		changedAt := nil.
		entries := entries reject: [ :each | each isSpent ].
		wanted := IdentityDictionary new.
		self all do: [ :each | each resolve do: [ :method | (wanted at: method ifAbsentPut: [ Set new ]) add: each probe ] ].
		StliveInstrumentation current setProbes: wanted for: self.
		StliveObjectWatches current beOnly: ((self all collect: [ :each | each watch ]) copyWithout: nil).
		before := scripts.
		self probeScripts.
		self index.
		StliveExecution current moveBlocksFrom: before to: scripts.
		self reportChanges ]
]

{ #category : 'hitting' }
StliveBreakpoints >> interruptionOfActiveProcess [
	"A loop through a condition or a logpoint is nearly always in server code, so a pause has to be taken here."

	isPauseWanted ifFalse: [ ^ nil ].
	isPauseWanted := false.
	(StliveRuns current sessions anySatisfy: [ :each | each isRunning and: [ each control interruption notNil ] ]) ifFalse: [ ^ nil ].
	isPauseWanted := true.
	^ (StliveRuns current sessionOf: Processor activeProcess) ifNotNil: [ :session | session control interruption ]
]

{ #category : 'events' }
StliveBreakpoints >> interruptionWanted [

	isPauseWanted := true
]

{ #category : 'frames' }
StliveBreakpoints >> isMissedByRunningFrame: aBreakpoint [

	| runs |
	runs := StliveRuns current.
	^ runs active anySatisfy: [ :run |
		  run processes anySatisfy: [ :process |
			  process ~~ Processor activeProcess and: [
				  ((runs sessionOf: process) ifNil: [ true ] ifNotNil: [ :session | session isRunning ]) and: [
					  (self missedFrom: process suspendedContext) anySatisfy: [ :probes | probes includes: aBreakpoint probe ] ] ] ] ]
]

{ #category : 'frames' }
StliveBreakpoints >> missedFrom: aContext [
	"By method."

	| missed seen context depth limit |
	missed := IdentityDictionary new.
	selectors ifEmpty: [ ^ missed ].
	seen := IdentitySet new.
	context := aContext.
	depth := 0.
	limit := StliveExecution current probeSearchDepth.
	[ context notNil and: [ (depth := depth + 1) <= limit ] ] whileTrue: [
		| method |
		method := context compiledCode method.
		((selectors includes: method selector) and: [ (seen includes: method) not ]) ifTrue: [
			(self missedIn: (seen add: method)) ifNotEmpty: [ :probes | missed at: method put: probes ] ].
		context := context sender ].
	^ missed
]

{ #category : 'frames' }
StliveBreakpoints >> missedIn: aMethod [
	"The probes that aMethod should have, and was compiled without."

	| wanted prefix |
	(selectors includes: aMethod selector) ifFalse: [ ^ #(  ) ].
	aMethod isDoIt
		ifTrue: [ wanted := self probesForScript: aMethod ]
		ifFalse: [
			prefix := StliveStatementBreakpoint keyFor: aMethod.
			wanted := (byKey keys asArray select: [ :each | each beginsWith: prefix ]) collect: [ :each | (byKey at: each) first probe ].
			wanted := wanted , (self slotProbesFor: aMethod) ].
	^ wanted reject: [ :each | each isNil or: [ (StliveCompiler current probesIn: aMethod) includes: each ] ]
]

{ #category : 'setting' }
StliveBreakpoints >> newFrom: aSpec owner: anOwner [

	^ StliveBreakpoint from: aSpec id: (last := last + 1) owner: anOwner
]

{ #category : 'events' }
StliveBreakpoints >> ownerLeft: anOwner [

	self removeOf: anOwner suchThat: [ :each | true ]
]

{ #category : 'events' }
StliveBreakpoints >> ownerStartsOver: anOwner [

	(self groupsOf: anOwner) do: [ :group | group do: [ :each | each forgetHits ] ]
]

{ #category : 'installing' }
StliveBreakpoints >> probeScripts [
	"A script is in no class, so it is reached through its run."

	| found |
	found := OrderedCollection new.
	StliveRuns current active do: [ :run |
		(run isQuiet ifFalse: [ run operation ifNotNil: [ :operation | operation script ] ]) ifNotNil: [ :script |
			script setProbes: (self probesForScript: script method).
			(StliveCompiler current probesIn: script method) ifNotEmpty: [ found add: script method ] ] ].
	scripts := found asArray
]

{ #category : 'accessing' }
StliveBreakpoints >> probedCode [

	^ StliveInstrumentation current variants , scripts
]

{ #category : 'frames' }
StliveBreakpoints >> probesForScript: aScript [

	| probes |
	probes := (self all collect: [ :each | each probeIn: aScript ]) copyWithout: nil.
	probes ifNotEmpty: [ self index ].
	^ probes asSet asArray
]

{ #category : 'events' }
StliveBreakpoints >> refresh [

	(changedAt notNil or: [ StliveInstrumentation current hasLostProbesOf: self ]) ifTrue: [ self install ]
]

{ #category : 'setting' }
StliveBreakpoints >> removeOf: anOwner suchThat: aBlock [
	"Answer the breakpoints that were removed."

	^ lock critical: [
		  | removed |
		  removed := OrderedCollection new.
		  (self groupsOf: anOwner) keysAndValuesDo: [ :name :group |
			  removed addAll: (group select: aBlock).
			  self group: name of: anOwner put: (group reject: aBlock) ].
		  self install.
		  removed asArray ]
]

{ #category : 'installing' }
StliveBreakpoints >> reportChanges [

	| states |
	states := Dictionary new.
	(self all reject: [ :each | each id = 0 ]) do: [ :each |
		| state |
		state := states at: each id put: (each probe ifNotNil: [ :probe | probe key ]).
		state = (reported at: each id ifAbsent: [ state ]) ifFalse: [
			server broadcast: 'breakpoint' with: [ { 'breakpoint' -> each asJson } ] ] ].
	reported := states
]

{ #category : 'events' }
StliveBreakpoints >> runRequested: aRun [

	aRun stopsOnEntry ifTrue: [ self stopOnEntryOf: aRun ].
	aRun isQuiet ifFalse: [ aRun operation script ifNotNil: [ :script | self arm: script ] ]
]

{ #category : 'setting' }
StliveBreakpoints >> set: someSpecs in: aGroup of: anOwner [
	"A breakpoint that is asked for again keeps its id and its count of hits."

	^ lock critical: [
		  | old new |
		  old := (self group: aGroup of: anOwner) asOrderedCollection.
		  new := someSpecs collect: [ :spec |
			         (old detect: [ :each | each spec = spec ] ifNone: [ nil ])
				         ifNil: [ self newFrom: spec owner: anOwner ]
				         ifNotNil: [ :same | old remove: same ] ].
		  self group: aGroup of: anOwner put: new.
		  self install.
		  new ]
]

{ #category : 'frames' }
StliveBreakpoints >> slotProbesFor: aMethod [
	"A slot's probe names no source, so it suits every version of a method."

	| current |
	current := aMethod methodClass compiledMethodAt: aMethod selector ifAbsent: [ ^ #(  ) ].
	^ (StliveCompiler current probesIn: current) reject: [ :each | each slotName isNil ]
]

{ #category : 'lifecycle' }
StliveBreakpoints >> start [

	StliveCompiler current whenCodeChangesDo: [ :announcement | self codeChanged: announcement ] for: self.
	self stored copy keysAndValuesDo: [ :group :specs | self set: specs in: group of: StliveRuns current shell ]
]

{ #category : 'lifecycle' }
StliveBreakpoints >> stop [

	StliveCompiler current unsubscribe: self.
	byKey := Dictionary new
]

{ #category : 'hitting' }
StliveBreakpoints >> stopFor: aProbe in: aContext [

	^ self stopFor: aProbe in: aContext of: StliveCurrentRun value
]

{ #category : 'hitting' }
StliveBreakpoints >> stopFor: aProbe in: aContext of: aRunOrNil [
	"Answer the stop that this hit calls for, or nil. This far runs for each false condition, so it takes no lock and makes nothing."

	| here due |
	here := aProbe breakpointsIn: byKey.
	(aRunOrNil ~~ nil and: [ aRunOrNil isQuiet and: [ aRunOrNil root process == Processor activeProcess ] ]) ifTrue: [ ^ nil ].
	1 to: here size do: [ :index |
		| each result |
		each := here at: index.
		result := (each appliesTo: aRunOrNil in: aContext) and: [ each conditionIn: aContext ].
		result == false ifFalse: [ due := (due ifNil: [ #(  ) ]) copyWith: each -> result ] ].
	due ifNil: [ isPauseWanted ifFalse: [ ^ nil ] ].
	^ self stopFor: aProbe in: aContext of: aRunOrNil due: (due ifNil: [ #(  ) ])
]

{ #category : 'hitting' }
StliveBreakpoints >> stopFor: aProbe in: aContext of: aRunOrNil due: results [
	"Each result is a breakpoint with true, or with a remark on its broken condition. That stops, since going on would hide it."

	| hit note stop |
	(StliveExecution current holdsSystemLock: aContext) ifTrue: [ ^ nil ].
	hit := results select: [ :each | each value ~~ true or: [ each key stopsIn: aContext of: aRunOrNil ] ].
	(aRunOrNil isNil or: [ aRunOrNil isAttended ]) ifFalse: [ hit := #(  ) ].
	hit do: [ :each | each value == true ifFalse: [ note := each value ] ].
	hit := hit collect: [ :each | each key ].
	stop := hit
		        ifEmpty: [ StliveStop reason: (self interruptionOfActiveProcess ifNil: [ ^ nil ]) top: aContext in: StliveRuns current activeSession control ]
		        ifNotEmpty: [ hit first newStopIn: aContext of: StliveRuns current activeSession control ].
	(aProbe range notNil and: [ stop top == aContext ]) ifTrue: [ stop before: ((StliveCode on: aContext compiledCode method) asCompiled: aProbe range) ].
	(note notNil and: [ stop exception notNil ]) ifTrue: [ stop control session run output warn: note ].
	^ stop breakpoints: (hit reject: [ :each | each id = 0 ]) note: note
]

{ #category : 'setting' }
StliveBreakpoints >> stopOnEntryOf: aRun [

	aRun operation entryMethod ifNil: [ ^ self ].
	entries := entries copyWith: (StliveEntryBreakpoint for: aRun).
	self install
]

{ #category : 'accessing' }
StliveBreakpoints >> stored [

	^ StliveStore at: 'shell breakpoints' ifAbsentPut: [ Dictionary new ]
]

{ #category : 'events' }
StliveBreakpoints >> watchRuns [
	"Wait until a change of code has settled."

	(changedAt ifNil: [ StliveInstrumentation current hasLostProbesOf: self ] ifNotNil: [ Time millisecondClockValue - changedAt > 40 ])
		ifTrue: [ self install ]
]
