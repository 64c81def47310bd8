"
I say which processes are the application's, for all who ask: the clients, the recovery snapshots, and the caretaker of an idle image.
A process is the application's if it is a run's first, or if its stack has code of the project, of a dependency, or of a Zinc server. It is not if the server or the runtime needs it, whatever it runs at the moment.
"
Class {
	#name : 'StliveProcesses',
	#superclass : 'StliveService',
	#instVars : [
		'ids'
	],
	#category : 'Stlive-Runs',
	#package : 'Stlive-Runs'
}

{ #category : 'accessing' }
StliveProcesses >> all [
	"Takes a search of the heap."

	^ Process allSubInstances asArray select: [ :each | self isApplications: each ]
]

{ #category : 'accessing' }
StliveProcesses >> at: anId [

	| process |
	server critical: [ ids keysAndValuesDo: [ :each :id | id = anId ifTrue: [ process := each ] ] ].
	(process isNil or: [ process isTerminated ]) ifTrue: [
		StliveError code: 'stale_ref' message: anId , ' has ended, or is no process of this run of the image. `stlive processes` lists them.' ].
	(self isApplications: process) ifFalse: [
		StliveError code: 'busy' message: anId , ' is not running the application''s code now, so it was left alone. `stlive processes` lists those that are.' ].
	^ process
]

{ #category : 'accessing' }
StliveProcesses >> idOf: aProcess [

	^ server critical: [ ids at: aProcess ifAbsentPut: [ StliveRuns current nextId: 'proc' ] ]
]

{ #category : 'initialization' }
StliveProcesses >> initialize [

	super initialize.
	ids := IdentityDictionary new
]

{ #category : 'testing' }
StliveProcesses >> isAlive: aProcess [
	"A process that is suspended, and that no debugger holds, is mostly garbage."

	^ (self isSuspended: aProcess) not or: [ (StliveRuns current sessionOf: aProcess) notNil ]
]

{ #category : 'testing' }
StliveProcesses >> isApplications: aProcess [

	(aProcess == Processor activeProcess or: [ aProcess isTerminated ]) ifTrue: [ ^ false ].
	(StliveExecution current valueOf: StliveRole in: aProcess) == #server ifTrue: [ ^ false ].
	(StliveHost current isSystemProcess: aProcess) ifTrue: [ ^ false ].
	(StliveRuns current sessionOf: aProcess) ifNotNil: [ :session |
		(session isRoot and: [ session run operation notNil ]) ifTrue: [ ^ session isEnded not ] ].
	^ (self outermostOriginOf: aProcess) == #application
]

{ #category : 'private' }
StliveProcesses >> isInWebServer: aContext [
	"A web server waits for requests in Zinc's code alone."

	^ (StliveExecution current classOf: aContext receiver) includesBehavior: (Smalltalk globals at: #ZnServer ifAbsent: [ ^ false ])
]

{ #category : 'testing' }
StliveProcesses >> isSuspended: aProcess [
	"Pharo suspends a process for a moment when it changes its priority, as each write to the Transcript does."

	^ aProcess isSuspended and: [ aProcess suspendedContext compiledCode method selector ~~ #interpriorityYield: ]
]

{ #category : 'private' }
StliveProcesses >> labelOf: aMethod [

	aMethod isDoIt ifFalse: [ ^ aMethod methodClass name , '>>#' , aMethod selector ].
	^ ((StliveCompiler current labelOfScript: aMethod) ifNil: [ '' ]) ifEmpty: [ 'an evaluation' ]
]

{ #category : 'accessing' }
StliveProcesses >> live [
	"Those that were listed before come first, in the same order."

	| found |
	server critical: [ ids keys do: [ :each | each isTerminated ifTrue: [ ids removeKey: each ] ] ].
	found := self all select: [ :each | self isAlive: each ].
	found do: [ :each | self idOf: each ].
	^ found sorted: [ :a :b | (self numberOf: a) <= (self numberOf: b) ]
]

{ #category : 'private' }
StliveProcesses >> methodOf: aContext [
	"A process that has not started yet has only the block that it was made from."

	^ ((StliveExecution current classOf: aContext receiver) includesBehavior: BlockClosure)
		  ifTrue: [ aContext receiver compiledBlock method ]
		  ifFalse: [ aContext compiledCode method ]
]

{ #category : 'accessing' }
StliveProcesses >> nameOf: aProcess [
	"A process that was given no name is called after the code that it was forked from."

	| name starter |
	(StliveRuns current sessionOf: aProcess) ifNotNil: [ :session |
		(session isRoot and: [ session run operation notNil ]) ifTrue: [ ^ session name ] ].
	name := aProcess instVarNamed: #name.
	name isString ifTrue: [ ^ (name first: (name size min: 200)) asString ].
	StliveStack from: aProcess suspendedContext detectContext: [ :each |
		(self originOf: each) == #application ifTrue: [ starter := each ].
		false ].
	^ starter ifNil: [ 'unnamed' ] ifNotNil: [ 'forked in ' , (self labelOf: (self methodOf: starter)) ]
]

{ #category : 'accessing' }
StliveProcesses >> namesLeftBy: aRun [
	"Of the first few processes that aRun has forked, and that go on."

	| names |
	names := OrderedCollection new.
	aRun processes do: [ :each |
		(names size < 3 and: [ each ~~ aRun root process and: [ (self isSuspended: each) not and: [ self isApplications: each ] ] ])
			ifTrue: [ names add: (self nameOf: each) ] ].
	^ names asArray
]

{ #category : 'private' }
StliveProcesses >> numberOf: aProcess [

	^ ((self idOf: aProcess) copyAfterLast: $-) asInteger
]

{ #category : 'private' }
StliveProcesses >> originOf: aContext [
	"#server, #application, or nil for the base library."

	| method |
	method := self methodOf: aContext.
	(StliveOrigins current isServer: method) ifTrue: [ ^ #server ].
	^ ((StliveOrigins current isBase: method) not or: [ self isInWebServer: aContext ]) ifTrue: [ #application ]
]

{ #category : 'private' }
StliveProcesses >> outermostOriginOf: aProcess [
	"The server's code and the application's call each other. The outermost caller is whom the process works for."

	| origin |
	StliveStack from: aProcess suspendedContext detectContext: [ :each |
		(self originOf: each) ifNotNil: [ :found | origin := found ].
		false ].
	^ origin
]

{ #category : 'accessing' }
StliveProcesses >> placeOf: aProcess [
	"The label of the innermost method that makes aProcess the application's, or nil."

	^ (StliveStack from: aProcess suspendedContext detectContext: [ :each | (self originOf: each) == #application ])
		  ifNotNil: [ :context | self labelOf: (self methodOf: context) ]
]

{ #category : 'accessing' }
StliveProcesses >> sessionFor: aProcess [
	"A process that came with the snapshot still names a run of an earlier server."

	| runs run |
	runs := StliveRuns current.
	run := StliveExecution current valueOf: StliveCurrentRun in: aProcess.
	^ runs sessionFor: aProcess in: ((runs active includes: run) ifTrue: [ run ])
]
