"
I know which tests are current: they have passed, and nothing that they depend on has changed since. I do nothing until the first tracked run.
"
Class {
	#name : 'StliveTestTracking',
	#superclass : 'StliveService',
	#instVars : [
		'data',
		'traces',
		'state',
		'code',
		'library',
		'marks',
		'run',
		'isMarked',
		'isTaken'
	],
	#category : 'Stlive-Tracking',
	#package : 'Stlive-Tracking'
}

{ #category : 'events' }
StliveTestTracking >> announced: anAnnouncement [

	| kind |
	code ifNil: [ ^ self ].
	kind := anAnnouncement class name.
	server critical: [
		(#( #MethodAdded #MethodModified #MethodRemoved ) includes: kind) ifTrue: [ self methodAnnounced: anAnnouncement ].
		(#( #ClassAdded #ClassModificationApplied #ClassRemoved #ClassRenamed ) includes: kind) ifTrue: [ self classAnnounced: anAnnouncement ].
		kind == #ClassRepackaged ifTrue: [ code doubtShapes ].
		kind == #ClassCommented ifTrue: [ self described: anAnnouncement classAffected ].
		kind == #MethodRecategorized ifTrue: [ self described: anAnnouncement methodAffected methodClass ] ]
]

{ #category : 'tracking' }
StliveTestTracking >> begin: aRun [

	run := aRun
]

{ #category : 'private' }
StliveTestTracking >> classAnnounced: anAnnouncement [

	| kind name |
	kind := anAnnouncement class name.
	name := (kind == #ClassRenamed ifTrue: [ anAnnouncement oldName ] ifFalse: [ anAnnouncement classAffected instanceSide name ]) asString withoutPrefix: 'AnObsolete'.
	code doubtShapes.
	run ifNotNil: [ run codeChanges ].
	((code knows: name) or: [ anAnnouncement classAffected instanceSide isAnonymous ]) ifFalse: [ library noteClassNamed: name isNew: kind == #ClassAdded ]
]

{ #category : 'accessing' }
StliveTestTracking >> code [

	^ code
]

{ #category : 'private' }
StliveTestTracking >> described: aBehavior [

	(code includesClass: aBehavior instanceSide) ifTrue: [ (data at: 'described' ifAbsentPut: [ Set new ]) add: aBehavior instanceSide name asString ]
]

{ #category : 'tracking' }
StliveTestTracking >> distrust: someNames [
	"Those of class-side state that may be older than its code. What is no variable, such as the work of an initialize, may matter to any test."

	someNames do: [ :name |
		(state variables select: [ :each | each name = name ])
			ifEmpty: [ traces outdateAll ]
			ifNotEmpty: [ :found | traces outdateDependentsOf: (found collect: [ :each | each token ]) ] ]
]

{ #category : 'tracking' }
StliveTestTracking >> end [
	"Answer whether the run has had marks."

	run := nil.
	isMarked ifFalse: [ ^ false ].
	isMarked := false.
	StliveInstrumentation current overlay: nil.
	^ true
]

{ #category : 'tracking' }
StliveTestTracking >> look [

	self lookAtCode.
	traces
		outdateDependentsOf: ((state settleAll; takeChanged) collect: [ :each | each token ]);
		outdateFailed
]

{ #category : 'tracking' }
StliveTestTracking >> lookAtCode [
	"Outdate the tests that changes since the last look can affect. Answer whether there were any changes."

	| impact |
	impact := StliveImpact for: self.
	StliveLedger current exclusively: [
		code lookFor: impact.
		server critical: [
			(library takeChangeBeside: code) ifTrue: [ impact beTotal ].
			(data removeKey: 'initialized' ifAbsent: [ false ]) ifTrue: [ impact beTotal ].
			(data removeKey: 'described' ifAbsent: [ #(  ) ]) do: [ :each | impact codeChangedIn: each ] ] ].
	state variables do: [ :each | each isNew ifTrue: [ each settle ] ].
	impact apply.
	^ impact isEmpty not
]

{ #category : 'tracking' }
StliveTestTracking >> mark [
	"Until the run ends. One that traces no suite never asks for this."

	isMarked ifTrue: [ ^ self ].
	(marks isNil or: [ marks hasLostLooks ]) ifTrue: [ marks := StliveMarks forRuntime ].
	marks methodMarks: code marks.
	isMarked := true.
	StliveInstrumentation current overlay: marks
]

{ #category : 'accessing' }
StliveTestTracking >> marks [

	^ marks
]

{ #category : 'private' }
StliveTestTracking >> methodAnnounced: anAnnouncement [

	| kind method key |
	kind := anAnnouncement class name.
	method := anAnnouncement methodAffected.
	key := StliveMethodMark keyOf: method.
	run ifNotNil: [ run codeChanges ].
	((code knows: key) or: [ (code includesClass: method methodClass instanceSide) or: [ method methodClass instanceSide isAnonymous ] ]) ifTrue: [ ^ self ].
	"Methods may now reach other variables of the library."
	code doubtShapes.
	library noteMethod: key was: (kind == #MethodAdded ifFalse: [ kind == #MethodModified ifTrue: [ anAnnouncement oldMethod ] ifFalse: [ method ] ])
]

{ #category : 'initialization' }
StliveTestTracking >> open [

	traces := StliveTraces on: data.
	state := StliveSharedState on: data traces: traces.
	library := StliveLibraryChanges on: data.
	code := StliveTrackedCode on: data traces: traces state: state
]

{ #category : 'initialization' }
StliveTestTracking >> start [

	isTaken := isMarked := false.
	data := StliveStore at: 'test tracking' ifAbsentPut: [ { 'version' -> 1 } asDictionary ].
	(data includesKey: 'classes') ifTrue: [ self open ].
	StliveCompiler current whenCodeChangesDo: [ :announcement | self announced: announcement ] for: self
]

{ #category : 'lifecycle' }
StliveTestTracking >> startFailed [
	"The traces would miss what happens from now on."

	super startFailed.
	StliveStore at: 'test tracking' put: { 'version' -> 1 } asDictionary
]

{ #category : 'accessing' }
StliveTestTracking >> state [

	^ state
]

{ #category : 'initialization' }
StliveTestTracking >> stop [

	StliveCompiler current unsubscribe: self
]

{ #category : 'running' }
StliveTestTracking >> take: aBlock ifTaken: takenBlock [
	"Tracked runs share the marks, so there is one at a time."

	(server critical: [ isTaken or: [ isTaken := true. false ] ]) ifTrue: [ ^ takenBlock value ].
	^ [
	  code ifNil: [ self open ].
	  aBlock value ] ensure: [ isTaken := false ]
]

{ #category : 'tracking' }
StliveTestTracking >> take: aBlock while: conditionBlock [

	[
	self take: [ ^ aBlock value ] ifTaken: [
		conditionBlock value ifFalse: [ StliveError code: 'interrupted' message: 'Interrupted while another tracked run of tests was under way.' ].
		(Delay forMilliseconds: 5) wait ] ] repeat
]

{ #category : 'accessing' }
StliveTestTracking >> traces [

	^ traces
]

{ #category : 'events' }
StliveTestTracking >> wrapInitializer: aDefinition in: aBlock [
	"It may have changed the library's state, which no trace shows."

	^ [
	  code ifNotNil: [ data at: 'initialized' put: true ].
	  aBlock value ]
]
