"
I read a record: which moment an event stands for, who made a change, and where an activation's variables are.
"
Class {
	#name : 'StliveTimeline',
	#superclass : 'Object',
	#instVars : [
		'record',
		'log',
		'states',
		'byContext',
		'statics',
		'staticsAt',
		'shown'
	],
	#category : 'Stlive-Past',
	#package : 'Stlive-Past'
}

{ #category : 'instance creation' }
StliveTimeline class >> of: aSession [

	| record |
	record := StliveRecords current recordOf: aSession.
	StliveRecords current catchUp: record.
	record past ifNil: [ record past: (self new setRecord: record) ].
	^ record past
]

{ #category : 'private' }
StliveTimeline >> activationOf: aContext before: aTime [

	log before: aTime do: [ :time :site :subject :value | (subject class == StliveActivation and: [ subject context == aContext ]) ifTrue: [ ^ subject ] ].
	^ nil
]

{ #category : 'accessing' }
StliveTimeline >> asJson [

	^ { 'events' -> (log end - log first). 'dropped' -> (log first - 1). 'megabytes' -> record scale megabytes } asDictionary
]

{ #category : 'private' }
StliveTimeline >> endOfSendIn: anActivation during: aTime [
	"The time of its result, or nil if it has none."

	self nextEventsOf: anActivation after: aTime do: [ :time :site | ^ site kind == #result ifTrue: [ time ] ].
	^ nil
]

{ #category : 'private' }
StliveTimeline >> firstMomentOf: anActivation [

	self nextEventsOf: anActivation after: anActivation enteredAt do: [ :time :site |
		(site statement notNil or: [ site kind == #return ]) ifTrue: [ ^ self momentAt: time ] ].
	^ nil
]

{ #category : 'variables' }
StliveTimeline >> holderOf: aVariable in: anActivation [
	"The activation among whose variables it is, or nil."

	| holder |
	holder := anActivation.
	aVariable depth timesRepeat: [ holder := (self outerOf: holder) ifNil: [ ^ nil ] ].
	^ holder
]

{ #category : 'activations' }
StliveTimeline >> homeOf: anActivation [
	"The outermost that the record knows."

	| each |
	each := anActivation.
	[ each := (self outerOf: each) ifNil: [ ^ each ] ] repeat
]

{ #category : 'accessing' }
StliveTimeline >> log [

	^ log
]

{ #category : 'moments' }
StliveTimeline >> momentAt: aTime [
	"nil for a change that no recorded frame made, and for a call that has done nothing yet."

	| site activation |
	site := log siteAt: aTime.
	(site class == SmallInteger or: [ site isChange ]) ifTrue: [ ^ self momentOfChangeAt: aTime ].
	site kind == #switch ifTrue: [ ^ nil ].
	activation := log subjectAt: aTime.
	site kind == #signal ifTrue: [ ^ self momentIn: activation during: aTime ].
	site kind == #enter ifTrue: [ ^ self firstMomentOf: activation ].
	^ StliveMoment id: aTime time: aTime activation: activation code: site code pc: site pc range: (site statement ifNil: [ site code rangeAt: site pc ])
]

{ #category : 'private' }
StliveTimeline >> momentIn: anActivation during: aTime [
	"In the middle of the send that it waits in at aTime."

	| site pc |
	site := (self endOfSendIn: anActivation during: aTime) ifNotNil: [ :time | log siteAt: time ].
	site
		ifNil: [
			site := anActivation site.
			pc := (site code sendAfter: site) ifNil: [ site pc ] ]
		ifNotNil: [ pc := site pc ].
	^ StliveMoment id: aTime time: aTime + 1 activation: anActivation code: site code pc: pc range: (site code rangeAt: pc)
]

{ #category : 'private' }
StliveTimeline >> momentOfChangeAt: aTime [
	"Just after an assignment, or else after the whole send, since a collection is not whole between its writes."

	| site writer |
	writer := (self writerAt: aTime) ifNil: [ ^ nil ].
	site := log siteAt: aTime.
	(site class ~~ SmallInteger and: [ site code notNil and: [ site code method == writer code method ] ]) ifTrue: [
		^ StliveMoment id: aTime time: aTime + 1 activation: writer code: site code pc: site pc range: (site code rangeAt: site pc) ].
	^ (self endOfSendIn: writer during: aTime) ifNil: [ self momentIn: writer during: aTime ] ifNotNil: [ :time | self momentAt: time ]
]

{ #category : 'moments' }
StliveTimeline >> momentOfFrame: aFrame [
	"nil for a frame of the present that is not recorded, as the library's are."

	| activation site pc |
	aFrame pastScope ifNotNil: [ :scope | ^ scope moment ].
	activation := ((record threadOf: aFrame stop process) ifNotNil: [ :thread | thread activationOf: aFrame context ]) ifNil: [ ^ nil ].
	site := activation site.
	pc := (aFrame context == aFrame stop top and: [ aFrame stop isBeforeStatement ]) ifTrue: [
		      site code codeMap pcOfStatement: (aFrame stop rangeOf: aFrame context) ].
	pc ifNil: [ pc := (site code sendAfter: site) ifNil: [ site pc ] ].
	^ StliveMoment id: log end time: log end activation: activation code: site code pc: pc range: (aFrame stop rangeOf: aFrame context)
]

{ #category : 'private' }
StliveTimeline >> nextEventsOf: anActivation after: aTime do: aBlock [

	log from: aTime + 1 upTo: (anActivation exitedAt ifNil: [ log end ] ifNotNil: [ :time | time + 1 ]) do: [ :time :site :subject :value |
		(subject == anActivation and: [ (site isChange or: [ site kind == #switch or: [ site kind == #signal ] ]) not ]) ifTrue: [
			aBlock value: time value: site ] ]
]

{ #category : 'accessing' }
StliveTimeline >> objectsToShowAt: aTime [
	"For a stop. Those of the stop before will often do."

	self statics.
	(shown notNil and: [ shown moveTo: aTime ]) ifFalse: [ shown := (StlivePastObjects in: self at: aTime limit: 2000) prepare; yourself ].
	^ shown
]

{ #category : 'activations' }
StliveTimeline >> outerOf: anActivation [
	"The one that made its block, or nil. A clean block knows none, and gets the nearest, as in a debugger."

	| context each |
	anActivation code isBlock ifFalse: [ ^ nil ].
	context := anActivation context closure outerContext.
	each := anActivation caller.
	context ifNil: [
		[ each isNil or: [ each code code == anActivation code code outerCode ] ] whileFalse: [ each := each caller ].
		^ each ].
	^ byContext at: context ifAbsentPut: [
		  [ each isNil or: [ each context == context ] ] whileFalse: [ each := each caller ].
		  each ifNil: [ self activationOf: context before: anActivation enteredAt ] ]
]

{ #category : 'variables' }
StliveTimeline >> placeOf: aVariable at: aMoment [
	"nil if it is unknown."

	| holder place |
	holder := (self holderOf: aVariable in: aMoment activation) ifNil: [ ^ nil ].
	place := StlivePlace in: (holder code variablesOf: holder) at: (aVariable index ifNil: [ ^ nil ]).
	aVariable vectorIndex ifNil: [ ^ place ].
	^ StlivePlace in: ((states valueAt: place time: aMoment time ifUnknown: [ nil ]) ifNil: [ ^ nil ]) at: aVariable vectorIndex
]

{ #category : 'activations' }
StliveTimeline >> receiverOf: anActivation [
	"A clean block has none of its own."

	^ anActivation receiver ifNil: [ (self homeOf: anActivation) receiver ]
]

{ #category : 'accessing' }
StliveTimeline >> record [

	^ record
]

{ #category : 'initialization' }
StliveTimeline >> setRecord: aRecord [

	record := aRecord.
	log := aRecord log.
	states := StlivePastStates of: aRecord.
	byContext := IdentityDictionary new
]

{ #category : 'moments' }
StliveTimeline >> statementOf: anActivation around: aPosition before: aTime [
	"The moment at which it began the statement that has aPosition; nil if that has been dropped."

	log callsOf: anActivation before: aTime do: [ :time :site :value |
		site statement ifNotNil: [ :range | (range includes: aPosition) ifTrue: [ ^ self momentAt: time ] ] ].
	^ nil
]

{ #category : 'accessing' }
StliveTimeline >> states [

	^ states
]

{ #category : 'accessing' }
StliveTimeline >> statics [
	"The places that code reaches by name, each with the index of its slot. They are found again only when the run has moved, or code has changed."

	| version |
	version := record restingSince -> StliveRecords current changeCount.
	staticsAt = version ifFalse: [
		| playground |
		playground := IdentitySet withAll: StliveScript playground values.
		statics := Array streamContents: [ :places |
			           StliveRecords current statics do: [ :each |
				           (playground includes: each) ifFalse: [
					           (each isBehavior ifTrue: [ Object class instSize + 1 to: each class instSize ] ifFalse: [ #( 2 ) ]) do: [ :index |
						           places nextPut: (StlivePlace in: each at: index) ] ] ] ].
		staticsAt := version.
		shown := nil ].
	^ statics
]

{ #category : 'variables' }
StliveTimeline >> valueOf: aVariable at: aMoment ifUnknown: aBlock [

	^ states valueAt: ((self placeOf: aVariable at: aMoment) ifNil: [ ^ aBlock value ]) time: aMoment time ifUnknown: aBlock
]

{ #category : 'activations' }
StliveTimeline >> writerAt: aTime [
	"The activation that was on top when that change was made, or nil."

	| site |
	site := log siteAt: aTime.
	((log subjectAt: aTime) class == StliveActivation and: [ site code notNil ]) ifTrue: [ ^ log subjectAt: aTime ].
	log before: aTime do: [ :time :each :subject :value |
		(each class == SmallInteger or: [ each isChange ]) ifFalse: [ ^ each kind == #return ifTrue: [ subject caller ] ifFalse: [ subject ] ] ].
	^ nil
]
