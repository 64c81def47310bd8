"
I answer a page of a record's call tree, oldest first: the application's methods with their arguments and results, and the exceptions that were signalled among them. Blocks are passed over.
"
Class {
	#name : 'StliveTraceCommand',
	#superclass : 'StliveCommand',
	#instVars : [
		'timeline',
		'printer'
	],
	#category : 'Stlive-Causes',
	#package : 'Stlive-Causes'
}

{ #category : 'accessing' }
StliveTraceCommand class >> op [

	^ 'trace'
]

{ #category : 'private' }
StliveTraceCommand >> argumentsOf: anActivation [

	| moment |
	moment := StliveMoment id: anActivation enteredAt time: anActivation enteredAt + 1 activation: anActivation code: anActivation code pc: 0 range: (1 to: 1).
	^ anActivation code syntax name collect: [ :name |
		  printer
			  print: (timeline
					   valueOf: (moment variables detect: [ :each | each name = name ])
					   at: moment
					   ifUnknown: [ StliveUnknown text: 'unknown' ])
			  at: moment time ]
]

{ #category : 'private' }
StliveTraceCommand >> callAt: aTime [

	| activation json first |
	activation := timeline log subjectAt: aTime.
	first := timeline momentAt: aTime.
	json := (first ifNil: [ StliveMoment id: aTime time: aTime activation: activation code: activation code pc: 0 range: (1 to: 1) ]) placeAsJsonAt: (1 to: 1).
	json
		at: 'moment' put: aTime;
		at: 'depth' put: activation depth;
		at: 'receiver' put: (printer print: activation receiver at: aTime);
		at: 'arguments' put: (self argumentsOf: activation).
	activation exitedAt
		ifNil: [ json at: 'outcome' put: ((self isRunning: activation) ifTrue: [ 'running' ] ifFalse: [ 'unwound' ]) ]
		ifNotNil: [ :time | json at: 'outcome' put: 'returned'; at: 'result' put: (printer print: (timeline log valueAt: time) at: time) ].
	^ self withProcessOf: activation in: json
]

{ #category : 'executing' }
StliveTraceCommand >> execute [

	| log skip limit found |
	timeline := StliveTimeline of: (StliveRuns current sessionAt: (self at: 'session')).
	log := timeline log.
	printer := StlivePastPrinter in: timeline limit: (self at: 'print_limit').
	skip := self at: 'offset'.
	limit := (self at: 'limit') min: 1000.
	found := OrderedCollection new.
	self timesDo: [ :time | (skip := skip - 1) < 0 ifTrue: [ found add: time ]. found size > limit ].
	^ {
		  'calls' -> ((found asArray first: (limit min: found size)) collect: [ :time |
			   (log siteAt: time) kind == #enter ifTrue: [ self callAt: time ] ifFalse: [ self signalAt: time ] ]).
		  'more' -> (found size > limit).
		  'record' -> timeline asJson } asDictionary
]

{ #category : 'private' }
StliveTraceCommand >> isRunning: anActivation [

	^ anActivation context notNil and: [ anActivation context sender notNil ]
]

{ #category : 'private' }
StliveTraceCommand >> isWanted: anActivation [

	| method |
	method := anActivation code method.
	(self optional: 'selector') ifNotNil: [ :selector | method selector = selector ifFalse: [ ^ false ] ].
	(self optional: 'class_name') ifNotNil: [ :name |
		(method methodClass instanceSide name = name or: [ (StliveExecution current classOf: anActivation receiver) instanceSide name = name ]) ifFalse: [ ^ false ] ].
	^ (self optional: 'depth') ifNil: [ true ] ifNotNil: [ :depth | anActivation depth <= depth ]
]

{ #category : 'private' }
StliveTraceCommand >> isWorthShowing: anException [
	"The library talks to itself in notifications."

	^ (anException isKindOf: UnhandledError) not and: [
		  (anException isKindOf: Notification) not or: [ (anException isKindOf: Warning) or: [ StliveOrigins current isApplicationPackage: anException class package name ] ] ]
]

{ #category : 'private' }
StliveTraceCommand >> signalAt: aTime [
	"An exception that no stop has shown was swallowed, or is being handled right now."

	| exception moment |
	exception := timeline log valueAt: aTime.
	moment := timeline momentAt: aTime.
	^ self withProcessOf: moment activation in: (moment placeAsJson
			   at: 'depth' put: moment activation depth + 1;
			   at: 'outcome' put: ((timeline record stoppedOn: exception) ifTrue: [ 'stopped' ] ifFalse: [ 'swallowed' ]);
			   at: 'exception' put: (printer headlineOf: exception at: aTime);
			   yourself)
]

{ #category : 'private' }
StliveTraceCommand >> timesDo: aBlock [
	"Until it answers true."

	| onlySignals |
	onlySignals := self flag: 'only_exceptions'.
	timeline log from: 1 do: [ :time :site :subject :value |
		(subject class == StliveActivation and: [
			 site kind == #enter
				 ifTrue: [ onlySignals not and: [ site code isBlock not and: [ self isWanted: subject ] ] ]
				 ifFalse: [ site kind == #signal and: [ (self isWorthShowing: value) and: [ self isWanted: subject ] ] ] ]) ifTrue: [
			(aBlock value: time) ifTrue: [ ^ self ] ] ]
]

{ #category : 'private' }
StliveTraceCommand >> withProcessOf: anActivation in: aDictionary [

	anActivation process == timeline record run root process ifFalse: [
		aDictionary at: 'process' put: (StliveProcesses current idOf: anActivation process) ].
	^ aDictionary
]
