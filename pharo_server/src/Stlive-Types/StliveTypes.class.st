"
I gather the classes that values have had in the application's methods: in plain runs of tests, in records, and in live objects.
Watching costs time, so StliveWatchedRun watches only where a run can show something new. For that I count the changes of code, and keep for each test the count at which it was last watched, negated if it failed. unseen has, for each class, the selectors of the methods that have not run under a watch. recent has the methods that were compiled last, which more tests may reach than have run since.
"
Class {
	#name : 'StliveTypes',
	#superclass : 'StliveService',
	#instVars : [
		'data',
		'seen',
		'watch',
		'run',
		'unseen',
		'recent',
		'running',
		'records'
	],
	#category : 'Stlive-Types',
	#package : 'Stlive-Types'
}

{ #category : 'events' }
StliveTypes >> aboutToCountObjects [
	"Their types are not worth holding up a load."

	records do: [ :each | each isClosed ifTrue: [ each giveUp ] ].
	records := records reject: [ :each | each isClosed ]
]

{ #category : 'events' }
StliveTypes >> aboutToReshape [
	"Old code is about to be rewritten, and so can no longer go back to its original."

	run ifNotNil: [ run pause ]
]

{ #category : 'events' }
StliveTypes >> aboutToSave [

	self readRecords
]

{ #category : 'watching' }
StliveTypes >> allMethods [

	^ Array streamContents: [ :all | self allMethodsDo: [ :each | all nextPut: (StliveCompiler current originalOf: each) ] ]
]

{ #category : 'private' }
StliveTypes >> allMethodsDo: aBlock [
	"Those that really run, which a trait's own do not."

	StliveOrigins current
		applicationPackagesDo: [ :package | package extensionMethods do: aBlock ];
		applicationClassesDo: [ :class |
			class isTrait ifFalse: [
				{ class. class class } do: [ :side |
					side methodsDo: [ :each |
						(each origin == side or: [ StliveOrigins current isApplication: each ]) ifTrue: [ aBlock value: each ] ] ] ] ]
]

{ #category : 'private' }
StliveTypes >> announce [

	server broadcast: 'types' with: [ #(  ) ]
]

{ #category : 'events' }
StliveTypes >> announced: anAnnouncement [

	| kind |
	kind := anAnnouncement class name.
	(#( #MethodAdded #MethodModified #MethodRemoved ) includes: kind) ifTrue: [ server critical: [ self methodChanged: anAnnouncement methodAffected ] ].
	(#( #ClassModificationApplied #ClassRemoved #ClassRenamed ) includes: kind) ifTrue: [
		server critical: [
			self classChanged: (kind == #ClassRenamed ifTrue: [ anAnnouncement oldName ] ifFalse: [ anAnnouncement classAffected instanceSide name ]).
			kind == #ClassModificationApplied ifFalse: [
				seen classLost.
				kind == #ClassRemoved ifTrue: [ recent := recent reject: [ :each | each key instanceSide == anAnnouncement classAffected ] ].
				unseen := nil ] ] ]
]

{ #category : 'private' }
StliveTypes >> beSeen: aMethod [

	unseen ifNil: [ ^ self ].
	unseen at: aMethod methodClass ifPresent: [ :selectors | selectors remove: aMethod selector ifAbsent: [  ] ]
]

{ #category : 'private' }
StliveTypes >> beUnseen: aMethod [

	(unseen at: aMethod methodClass ifAbsentPut: [ IdentitySet new ]) add: aMethod selector
]

{ #category : 'watching' }
StliveTypes >> changeCount [

	^ data at: 'changes'
]

{ #category : 'private' }
StliveTypes >> classChanged: aName [

	data at: 'changes' put: self changeCount + 1.
	running := IdentityDictionary new.
	seen forgetSlotsOf: (aName asString withoutPrefix: 'AnObsolete')
]

{ #category : 'watching' }
StliveTypes >> countsOfTestsIn: aClassName [
	"By selector."

	^ (data at: 'tests') at: aClassName asString ifAbsentPut: [ IdentityDictionary new ]
]

{ #category : 'accessing' }
StliveTypes >> feature [

	^ server features named: 'types'
]

{ #category : 'private' }
StliveTypes >> first: aCount of: anArray [

	^ anArray first: (aCount min: anArray size)
]

{ #category : 'watching' }
StliveTypes >> layWatchAfter: aBlock [
	"Not in the test's process: there a fault would count as the test's, and so would looking at classes, for tracking."

	| done |
	self feature refusal ifNotNil: [ ^ self ].
	done := Semaphore new.
	server fork: [ [ self layWatchNowAfter: aBlock ] ensure: [ done signal ] ] named: 'types'.
	done wait
]

{ #category : 'private' }
StliveTypes >> layWatchNowAfter: aBlock [

	[
	StliveInstrumentation current topOverlay: nil.
	aBlock value.
	StliveInstrumentation current topOverlay: watch ]
		on: Error
		do: [ :error | self feature fault: 'it could not watch a method (' , error description , ')' ].
	self feature refusal ifNotNil: [ StliveInstrumentation current topOverlay: nil ]
]

{ #category : 'watching' }
StliveTypes >> mayWatch: aWatchedRun [
	"One run at a time does."

	^ self feature refusal isNil and: [ server critical: [ (run ifNil: [ run := aWatchedRun ]) == aWatchedRun ] ]
]

{ #category : 'private' }
StliveTypes >> methodChanged: aMethod [

	data at: 'changes' put: self changeCount + 1.
	seen methodChanged: aMethod.
	((data at: 'tests') notEmpty and: [ aMethod methodClass inheritsFrom: (Smalltalk globals at: #TestCase) ]) ifTrue: [
		aMethod methodClass withAllSubclasses do: [ :class |
			(data at: 'tests') at: class name asString ifPresent: [ :counts | counts removeKey: aMethod selector ifAbsent: [  ] ] ] ].
	aMethod methodClass instanceSide isAnonymous ifTrue: [ ^ self ].
	recent addLast: aMethod methodClass -> aMethod selector.
	recent size > 200 ifTrue: [ recent removeFirst ].
	unseen ifNotNil: [ self beUnseen: aMethod ]
]

{ #category : 'noting' }
StliveTypes >> noteLiveObjectsOf: aClass [
	"Each class costs a search of the heap, so only the first few subclasses count."

	| instances |
	aClass isTrait ifTrue: [ ^ self ].
	instances := (watch plainSlotNamesOf: aClass) ifEmpty: [ #(  ) ] ifNotEmpty: [
		             (self first: 8 of: { aClass } , aClass allSubclasses asArray) flatCollect: [ :each | self first: 100 of: each allInstances asArray ] ].
	server critical: [
		seen forgetSlotsOf: aClass name asString.
		instances do: [ :each | self noteSlotsOf: each as: aClass ].
		self noteSlotsOf: aClass as: aClass class.
		aClass classVarNames do: [ :name | seen note: (aClass bindingOf: name) value inVariable: name of: aClass ] ]
]

{ #category : 'noting' }
StliveTypes >> noteSlotsOf: anObject as: aBehavior [

	| names |
	names := watch plainSlotNamesOf: aBehavior.
	aBehavior isMeta ifTrue: [ names := names reject: [ :each | Object class allInstVarNames includes: each ] ].
	names do: [ :name | seen note: (StliveExecution current slotNamed: name of: anObject) inVariable: name of: aBehavior ]
]

{ #category : 'private' }
StliveTypes >> originalsRunningFor: aMethod [

	(StliveOrigins current isApplication: aMethod) ifFalse: [ ^ #(  ) ].
	^ (StliveCompiler current copiesOf: aMethod) collect: [ :each | StliveCompiler current originalOf: each ]
]

{ #category : 'private' }
StliveTypes >> readClosedRecords [
	"Until it is read, a closed record keeps all its objects."

	(records anySatisfy: [ :each | each isClosed ]) ifTrue: [ self readRecords; announce ]
]

{ #category : 'noting' }
StliveTypes >> readRecords [
	"As far as they have come. One that has been closed is let go, and so is one that cannot be read."

	records do: [ :each |
		([ each readInto: self; isOver ] on: Error do: [ :error |
			 server log: 'No types from a record: ' , error description.
			 true ]) ifTrue: [ records := records copyWithout: each ] ]
]

{ #category : 'events' }
StliveTypes >> runEnded: aRun [

	self readClosedRecords
]

{ #category : 'watching' }
StliveTypes >> runOver [

	| hasNews |
	run := nil.
	hasNews := false.
	watch takeSightingsDo: [ :method :sightings |
		self beSeen: method.
		sightings ifNotEmpty: [
			seen addSightings: sightings in: method.
			hasNews := true ] ].
	hasNews ifTrue: [ self announce ]
]

{ #category : 'events' }
StliveTypes >> runStarts: aRun [

	(aRun record notNil and: [ self feature refusal isNil ]) ifTrue: [
		server critical: [ records := records copyWith: (StliveRecordReader on: aRun record) ] ].
	self readClosedRecords
]

{ #category : 'accessing' }
StliveTypes >> seen [

	^ seen
]

{ #category : 'events' }
StliveTypes >> sessionSuspended: aSession [

	run ifNotNil: [ watch cleanStackFrom: aSession stop top ].
	aSession run record ifNotNil: [ self announce ]
]

{ #category : 'noting' }
StliveTypes >> settle: aKey [
	"Find the places of a method's pending sightings. Those of old code may not be found any more."

	| entry found |
	entry := (server critical: [ seen takePending: aKey ]) ifNil: [ ^ self ].
	found := [
	         | keys |
	         keys := watch keysIn: entry first.
	         entry last collect: [ :each | (keys value: each first) -> each last ] ]
		         on: Error
		         do: [ :error | ^ server log: 'No types for ' , aKey , ': ' , error description ].
	server critical: [ seen note: (found reject: [ :each | each key isNil ]) in: entry first watched: true ]
]

{ #category : 'events' }
StliveTypes >> start [

	data := StliveStore at: 'types' ifAbsentPut: [ { 'version' -> 1. 'changes' -> 1. 'tests' -> Dictionary new } asDictionary ].
	seen := StliveSeenTypes on: data.
	watch := StliveTypeWatch forRuntime.
	records := #(  ).
	recent := OrderedCollection new.
	running := IdentityDictionary new.
	StliveCompiler current whenCodeChangesDo: [ :announcement | self announced: announcement ] for: self
]

{ #category : 'events' }
StliveTypes >> stop [

	StliveCompiler current unsubscribe: self
]

{ #category : 'events' }
StliveTypes >> testObserverFor: aRequest [
	"A profile would show the watch, and coverage has probes of its own in the same methods."

	| isSet |
	isSet := [ :key | (aRequest at: key ifAbsent: [ nil ]) notNil ].
	^ ((aRequest at: 'notes_types' ifAbsent: [ true ]) and: [ #( 'profile' 'coverage' ) noneSatisfy: isSet ]) ifTrue: [ StliveWatchedRun for: self ]
]

{ #category : 'private' }
StliveTypes >> unseenAndRecentDo: aBlock [

	unseen keysAndValuesDo: [ :behavior :selectors | selectors do: [ :each | aBlock value: behavior value: each ] ].
	recent do: [ :each | aBlock value: each key value: each value ]
]

{ #category : 'watching' }
StliveTypes >> unseenMethods [
	"Most are those of the last run, so what runs for each is kept until a class changes."

	| found known |
	unseen ifNil: [
		unseen := IdentityDictionary new.
		self allMethods do: [ :each | (seen hasWatched: each) ifFalse: [ self beUnseen: each ] ] ].
	known := running.
	running := IdentityDictionary new: known size.
	found := OrderedCollection new: known size.
	self unseenAndRecentDo: [ :behavior :selector |
		(behavior compiledMethodAt: selector ifAbsent: [ nil ]) ifNotNil: [ :method |
			running at: method ifAbsentPut: [ found addAll: (known at: method ifAbsent: [ self originalsRunningFor: method ]) ] ] ].
	^ found asArray
]

{ #category : 'accessing' }
StliveTypes >> watch [

	^ watch
]
