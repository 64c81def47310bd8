"
I take one session from a moment of its record, or from the present, to another. Each step ends where the same step of the live process would have, and a step back mirrors a step over. The process itself stays where it is.
"
Class {
	#name : 'StliveTravel',
	#superclass : 'Object',
	#instVars : [
		'session',
		'timeline',
		'log',
		'process',
		'origin',
		'focus',
		'home',
		'callers',
		'breakpoints',
		'isCancelled',
		'presentTime'
	],
	#category : 'Stlive-Past',
	#package : 'Stlive-Past'
}

{ #category : 'instance creation' }
StliveTravel class >> of: aSession [

	^ self new setSession: aSession
]

{ #category : 'private' }
StliveTravel >> arriveAt: aMoment for: aReason breakpoints: someBreakpoints note: aStringOrNil [

	session showPast: ((StlivePastStop at: aMoment in: timeline reason: aReason of: session) breakpoints: someBreakpoints note: aStringOrNil; yourself)
]

{ #category : 'private' }
StliveTravel >> arriveInPresent [

	session showPast: nil
]

{ #category : 'moving back' }
StliveTravel >> back [
	"To the statement before, in this call of the method or else in its caller."

	self isAfterCall ifTrue: [ self focusOn: (self calleeBefore: self time) ].
	self backUntil: [ :activation | (self isInHome: activation) or: [ callers includes: activation ] ]
]

{ #category : 'moving back' }
StliveTravel >> backIn [
	"To the statement before, wherever it was."

	self backUntil: [ :activation | true ]
]

{ #category : 'private' }
StliveTravel >> backUntil: aBlock [
	"aBlock says in which activations a statement ends the move, or a place where a step has ended before."

	| marks oldest |
	marks := timeline record marks.
	log before: (origin ifNil: [ self presentTime ] ifNotNil: [ origin id min: origin time ]) do: [ :time :site :subject :value |
		self checkBreakpointsAt: time site: site subject: subject value: value where: [ :moment | moment time < self time ] thenDo: [ ^ self ].
		(subject class == StliveActivation and: [ subject process == process ]) ifTrue: [
			(site statement notNil or: [ site kind == #result and: [ (marks at: time ifAbsent: [ nil ]) == subject ] ]) ifTrue: [
				oldest := time.
				(aBlock value: subject) ifTrue: [ ^ self arriveAt: (timeline momentAt: time) for: 'step' breakpoints: #(  ) note: nil ] ] ] ].
	oldest ifNil: [ origin ifNil: [ StliveError code: 'not_found' message: 'Nothing comes before this: it is the start of the record.' ] ].
	self arriveAt: (oldest ifNil: [ origin ] ifNotNil: [ timeline momentAt: oldest ]) for: 'entry' breakpoints: #(  ) note: self startNote
]

{ #category : 'private' }
StliveTravel >> calleeBefore: aTime [
	"The activation that has just returned to my focus, or my focus if it called none."

	log before: aTime do: [ :time :site :subject :value |
		(subject class == StliveActivation and: [ subject process == process and: [ site isChange not and: [ site kind ~~ #switch ] ] ]) ifTrue: [
			subject == focus ifFalse: [ ^ subject ].
			time < (aTime - 2) | (site kind ~~ #result) ifTrue: [ ^ focus ] ] ].
	^ focus
]

{ #category : 'private' }
StliveTravel >> callersOf: anActivation [

	| found each |
	found := IdentitySet new.
	each := anActivation caller.
	[ each isNil or: [ found size >= StliveStack searchDepth ] ] whileFalse: [ each := (found add: each) caller ].
	^ found
]

{ #category : 'private' }
StliveTravel >> checkBreakpointsAt: aTime site: aSite subject: aSubject value: aValue where: testBlock thenDo: aBlock [

	breakpoints isEmpty ifTrue: [ ^ self ].
	isCancelled ifTrue: [ StliveError code: 'cancelled' message: 'The move was cancelled.' ].
	breakpoints at: aTime site: aSite subject: aSubject value: aValue do: [ :moment :found :note |
		(testBlock value: moment) ifTrue: [
			self arriveAt: moment for: 'breakpoint' breakpoints: found note: note.
			aBlock value ] ]
]

{ #category : 'private' }
StliveTravel >> focusOn: anActivationOrNil [
	"A step over leaves a block's home, not the block, if that is on the stack."

	focus := anActivationOrNil.
	callers := IdentitySet new.
	focus ifNil: [ ^ self ].
	home := timeline homeOf: focus.
	callers := self callersOf: focus.
	(callers includes: home) ifTrue: [ callers := self callersOf: home ]
]

{ #category : 'private' }
StliveTravel >> forwardUntil: aBlock leaving: someCallers [
	"aBlock says which statements end the move. So does a return to one of someCallers."

	| start |
	start := origin id + 1.
	log from: start do: [ :time :site :subject :value |
		self checkBreakpointsAt: time site: site subject: subject value: value where: [ :moment | moment id > origin id and: [ moment time < self presentTime ] ] thenDo: [ ^ self ].
		(subject class == StliveActivation and: [ subject process == process and: [ time < self presentTime ] ]) ifTrue: [
			((site kind == #result and: [ someCallers includes: subject ]) or: [
				 site statement notNil and: [ (someCallers includes: subject) or: [ aBlock value: subject value: site statement ] ] ]) ifTrue: [
				site kind == #result ifTrue: [ timeline record marks at: time put: subject ].
				^ self arriveAt: (timeline momentAt: time) for: 'step' breakpoints: #(  ) note: nil ] ] ].
	self arriveInPresent
]

{ #category : 'moving' }
StliveTravel >> goTo: aTime [
	"nil is the present."

	| moment |
	(aTime isNil or: [ aTime = log end ]) ifTrue: [ ^ self arriveInPresent ].
	(aTime between: 1 and: log end - 1) ifFalse: [
		StliveError code: 'not_found' message: session id , ' has no moment ' , aTime printString , '. `stlive debug trace` names some.' ].
	moment := (timeline momentAt: aTime) ifNil: [
		          (log siteAt: aTime) == ((log subjectAt: aTime) class == StliveActivation ifTrue: [ (log subjectAt: aTime) code entry ]) ifTrue: [
			          ^ self arriveInPresent ].
		          StliveError code: 'not_found' message: 'At the moment ' , aTime printString , ' no recorded frame was running.' ].
	self arriveAt: moment for: 'goto' breakpoints: #(  ) note: nil
]

{ #category : 'moving forward' }
StliveTravel >> in [

	self forwardUntil: [ :activation :range | true ] leaving: (self callersOf: focus)
]

{ #category : 'moving' }
StliveTravel >> interrupt [

	isCancelled := true
]

{ #category : 'private' }
StliveTravel >> isAfterCall [

	origin ifNil: [ ^ session stop reason = 'step' and: [ session stop isBeforeStatement not and: [ focus notNil and: [ focus context == session stop top ] ] ] ].
	^ (timeline record marks at: origin time ifAbsent: [ nil ]) == focus
]

{ #category : 'private' }
StliveTravel >> isInHome: anActivation [

	^ focus isNil or: [ anActivation == focus or: [ anActivation code method == focus code method and: [ (timeline homeOf: anActivation) == home ] ] ]
]

{ #category : 'moving forward' }
StliveTravel >> out [

	self forwardUntil: [ :activation :range | false ] leaving: (self callersOf: focus)
]

{ #category : 'moving forward' }
StliveTravel >> over [

	self forwardUntil: [ :activation :range | self isInHome: activation ] leaving: callers
]

{ #category : 'moving forward' }
StliveTravel >> past [

	| statement |
	statement := (timeline statementOf: focus around: origin range first before: origin time + 1) ifNil: [ origin range ] ifNotNil: [ :each | each range ].
	self
		forwardUntil: [ :activation :range |
			activation == focus
				ifTrue: [ range = statement or: [ range first < statement first or: [ range last > statement last ] ] ]
				ifFalse: [ focus code isBlock and: [ (self isInHome: activation) and: [ ((self callersOf: activation) includes: focus) not ] ] ] ]
		leaving: callers
]

{ #category : 'private' }
StliveTravel >> presentTime [
	"A runtime may report a send's result just before a step stops there. That event is the present's."

	^ presentTime ifNil: [ presentTime := process == session process ifTrue: [ timeline record presentTimeOf: session ] ifFalse: [ log end ] ]
]

{ #category : 'moving forward' }
StliveTravel >> resume [

	self forwardUntil: [ :activation :range | false ] leaving: IdentitySet new
]

{ #category : 'moving back' }
StliveTravel >> reverse [

	self backUntil: [ :activation | false ]
]

{ #category : 'initialization' }
StliveTravel >> setSession: aSession [

	session := aSession.
	session stop.
	timeline := StliveTimeline of: aSession.
	log := timeline log.
	origin := aSession past ifNotNil: [ :past | past moment ].
	self focusOn: (origin
			 ifNil: [ (timeline record threadOf: aSession process) ifNotNil: [ :thread | thread liveTop ] ]
			 ifNotNil: [ origin activation ]).
	process := focus ifNil: [ aSession process ] ifNotNil: [ focus process ].
	breakpoints := StlivePastBreakpoints of: aSession process: process in: timeline.
	isCancelled := false
]

{ #category : 'private' }
StliveTravel >> startNote [

	^ log first > 1
		  ifTrue: [ 'This is the oldest moment that is left. The start of the record was dropped, to keep it within ' , timeline record scale megabytes printString , ' MB.' ]
		  ifFalse: [ 'This is the start of the record.' ]
]

{ #category : 'private' }
StliveTravel >> time [

	^ origin ifNil: [ self presentTime ] ifNotNil: [ origin time ]
]
