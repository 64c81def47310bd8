"
I keep the records of runs, and have code report while any of them is live. A record ends with its run. One whose run rests is sealed when other code gets going, so that this runs at full speed, and is live again when its run goes on.
"
Class {
	#name : 'StliveRecords',
	#superclass : 'StliveService',
	#instVars : [
		'lock',
		'staticsLock',
		'tracing',
		'fence',
		'records',
		'isInstalled',
		'isOutdated',
		'reshaping',
		'changeCount'
	],
	#category : 'Stlive-Recording',
	#package : 'Stlive-Recording'
}

{ #category : 'events' }
StliveRecords >> aboutToReshape [

	records ifEmpty: [ ^ self ].
	tracing aboutToReshape.
	reshaping := self live.
	reshaping do: [ :each | self seal: each ].
	tracing live: #(  )
]

{ #category : 'events' }
StliveRecords >> aboutToSave [

	self holdingStatics: [  ]
]

{ #category : 'events' }
StliveRecords >> catchUp: aRecord [

	aRecord run wasSteered ifTrue: [ tracing catchUp: aRecord ]
]

{ #category : 'accessing' }
StliveRecords >> changeCount [
	"It grows with each change of code."

	^ changeCount
]

{ #category : 'private' }
StliveRecords >> close: aRecord [

	records := records copyWithout: aRecord.
	records ifEmpty: [
		tracing lastRecordClosed.
		fence ifNotNil: [ fence remove ].
		fence := nil ].
	aRecord run record: nil.
	aRecord run runs sessions do: [ :each | each run == aRecord run ifTrue: [ each leavePast ] ]
]

{ #category : 'events' }
StliveRecords >> codeChanged: anAnnouncement [

	| kind |
	tracing ifNil: [ ^ self ].
	changeCount := changeCount + 1.
	kind := anAnnouncement class name.
	(kind == #MethodAdded or: [ kind == #MethodModified ]) ifTrue: [
		tracing methodChanged: anAnnouncement methodAffected.
		(isInstalled and: [ reshaping isNil ]) ifTrue: [ server privileged: [ tracing installIn: anAnnouncement methodAffected ] ].
		^ self ].
	kind == #ClassAdded ifTrue: [ server privileged: [ self live do: [ :each | each objects classAdded: anAnnouncement classAffected ] ] ].
	kind == #ClassModificationApplied ifTrue: [
		server privileged: [ records do: [ :each | each objects classChanged: anAnnouncement classAffected ] ] ].
	isOutdated := true
]

{ #category : 'accessing' }
StliveRecords >> countLimit [
	"Of records. One more ends the oldest."

	^ 4
]

{ #category : 'recording' }
StliveRecords >> fenceInThePast [
	"Before an evaluation there. The fence stays until the last record ends."

	lock critical: [ (fence isNil and: [ records notEmpty ]) ifTrue: [ fence := StlivePastFence new erect; yourself ] ]
]

{ #category : 'accessing' }
StliveRecords >> holdingStatics: aBlock [
	"Nobody else puts the past's values into #statics meanwhile."

	^ staticsLock critical: aBlock
]

{ #category : 'initialization' }
StliveRecords >> initialize [

	super initialize.
	lock := Mutex new.
	staticsLock := Mutex new.
	records := #(  ).
	changeCount := 0.
	isInstalled := isOutdated := false
]

{ #category : 'private' }
StliveRecords >> live [

	^ records reject: [ :each | each objects isSealed ]
]

{ #category : 'private' }
StliveRecords >> noteBeginningOf: aRecord [
	"It has just become live."

	| classes |
	classes := OrderedCollection new.
	StliveOrigins current projectClassesDo: [ :each | classes add: each ].
	aRecord writer: nil.
	aRecord objects noteLayoutsOf: classes; exclude: tracing objectsInOldFrames
]

{ #category : 'recording' }
StliveRecords >> noteOutsideChangesIn: aRecord [

	lock critical: [ self holdingStatics: [ aRecord objects catchUp ] ]
]

{ #category : 'recording' }
StliveRecords >> record: aRun megabytes: aCount [
	"Before it starts."

	lock critical: [
		| objects |
		self sealResting.
		records size >= self countLimit ifTrue: [ self close: records first ].
		objects := StliveRecordedObjects tracedBy: self tracing.
		aRun record: (StliveRecord for: aRun megabytes: aCount objects: objects).
		records := records copyWith: aRun record.
		self update.
		self noteBeginningOf: aRun record.
		aRun operation script ifNotNil: [ :script | script rewriteWith: tracing tracer ] ]
]

{ #category : 'recording' }
StliveRecords >> recordOf: aSession [

	^ aSession run record ifNil: [
		  (server features named: 'recording') require.
		  StliveError
			  code: 'not_recorded'
			  message: aSession id , ' has no record. `stlive debug rerun ' , aSession id
				  , ' --record` runs it again with one, as does "record": true in a launch.' ]
]

{ #category : 'events' }
StliveRecords >> reshaped [

	reshaping ifNil: [ ^ self ].
	lock critical: [
		reshaping do: [ :each | each isAtRest ifFalse: [ each objects unseal ] ].
		reshaping := nil.
		isOutdated := true.
		self update ]
]

{ #category : 'events' }
StliveRecords >> runEnded: aRun [

	aRun record ifNil: [ ^ self ].
	server privileged: [
		lock critical: [
			aRun record ifNotNil: [ :record | self close: record ].
			self update ] ]
]

{ #category : 'events' }
StliveRecords >> runRequested: aRun [

	aRun recordMegabytes ifNil: [ ^ self ].
	(server features named: 'recording') refusal
		ifNil: [ self record: aRun megabytes: aRun recordMegabytes ]
		ifNotNil: [ :text | aRun output warn: 'This run is not recorded. ' , text ]
]

{ #category : 'events' }
StliveRecords >> runStarts: aRun [

	(isInstalled and: [ aRun isQuiet not and: [ aRun operation notNil and: [ aRun operation isLoading not and: [ aRun operation isInFrame not ] ] ] ])
		ifTrue: [ server privileged: [ lock critical: [ self sealResting; update ] ] ]
]

{ #category : 'events' }
StliveRecords >> scriptCompiled: aScript [
	"Its own assignments to slots and variables must not go unseen."

	isInstalled ifTrue: [ tracing tracerOfChanges ifNotNil: [ :tracer | aScript rewriteWith: tracer ] ]
]

{ #category : 'private' }
StliveRecords >> seal: aRecord [

	self catchUp: aRecord.
	self holdingStatics: [ aRecord objects sealFrom: aRecord statics: self statics ]
]

{ #category : 'private' }
StliveRecords >> sealResting [

	self live do: [ :each | each isAtRest ifTrue: [ self seal: each ] ]
]

{ #category : 'events' }
StliveRecords >> sessionResuming: aSession [

	| record |
	record := aSession run record ifNil: [ ^ self unrecordedResuming: aSession ].
	server privileged: [
		lock critical: [
			self catchUp: record.
			record objects isSealed
				ifTrue: [
					record objects unseal.
					self update.
					self noteBeginningOf: record ]
				ifFalse: [ self update ] ] ]
]

{ #category : 'events' }
StliveRecords >> sessionSuspended: aSession [

	aSession run record ifNil: [ ^ self ].
	tracing noteStop: aSession stop.
	aSession run record noteStop: aSession stop
]

{ #category : 'events' }
StliveRecords >> start [

	StliveCompiler current whenCodeChangesDo: [ :announcement | self codeChanged: announcement ] for: self
]

{ #category : 'accessing' }
StliveRecords >> statics [
	"What code reaches by name: the project's classes, and the bindings of their variables, of globals and of playground variables."

	| found |
	found := OrderedCollection withAll: StliveScript playground values.
	StliveOrigins current projectClassesDo: [ :class |
		class isTrait ifFalse: [
			class class instSize > Object class instSize ifTrue: [ found add: class ].
			class classVarNames do: [ :name | found add: (class bindingOf: name) ] ] ].
	Smalltalk globals associations do: [ :each |
		((StliveExecution current classOf: each value) isMeta or: [
			 (self systemGlobals includes: each key) or: [ each key beginsWith: 'Stlive' ] ]) ifFalse: [ found add: each ] ].
	^ found asArray
]

{ #category : 'events' }
StliveRecords >> stop [
	"StliveInstrumentation puts the methods back."

	StliveCompiler current unsubscribe: self.
	records do: [ :each | each run record: nil ].
	records := #(  ).
	fence := nil.
	tracing ifNotNil: [ tracing live: #(  ) ]
]

{ #category : 'private' }
StliveRecords >> systemGlobals [
	"They are the library's own state, which code in the past shares with today."

	^ #( #ActiveEvent #ActiveHand #ActiveWorld #Display #Processor #Sensor #Smalltalk #SourceFiles #SystemOrganization #TextConstants #Transcript
	     #Undeclared #World )
]

{ #category : 'accessing' }
StliveRecords >> tracing [

	^ tracing ifNil: [ tracing := StliveExecution current tracingClass for: server ]
]

{ #category : 'private' }
StliveRecords >> unrecordedResuming: aSession [
	"Its frames may be older than the instrumentation."

	isInstalled ifFalse: [ ^ self ].
	server privileged: [
		lock critical: [
			self sealResting; update.
			self live do: [ :each | each objects exclude: (tracing objectsInOldFramesFrom: aSession stop top) ] ] ]
]

{ #category : 'private' }
StliveRecords >> update [

	| live |
	live := self live.
	live isEmpty
		ifTrue: [ isInstalled ifTrue: [ tracing uninstall ] ]
		ifFalse: [ (isInstalled not or: [ isOutdated ]) ifTrue: [ tracing install ] ].
	isInstalled := live notEmpty.
	isOutdated := false.
	tracing live: live
]

{ #category : 'events' }
StliveRecords >> watchRuns [

	records ifEmpty: [ ^ self ].
	"A record that rests is being looked at, and must keep its start."
	self live do: [ :each | each isAtRest ifFalse: [ each scale trim ] ].
	(self live anySatisfy: [ :each | each isFlooded ]) ifTrue: [ lock critical: [ self sealResting; update ] ]
]
