"
I am one breakpoint as a client asked for it, with its condition, hit count or log message. A subclass finds the place; until it does, I have a problem in place of a probe, and am unverified.
"
Class {
	#name : 'StliveBreakpoint',
	#superclass : 'Object',
	#instVars : [
		'id',
		'owner',
		'spec',
		'hits',
		'probe',
		'problem',
		'condition',
		'log',
		'watchdog'
	],
	#category : 'Stlive-Breakpoints',
	#package : 'Stlive-Breakpoints'
}

{ #category : 'instance creation' }
StliveBreakpoint class >> classFor: aSpec [

	| has |
	has := [ :key | (aSpec at: key ifAbsent: [ nil ]) notNil ].
	(has value: 'exception') ifTrue: [ ^ StliveExceptionBreakpoint ].
	(has value: 'slot') ifTrue: [ ^ StliveSlotBreakpoint ].
	(has value: 'object') ifTrue: [ ^ StliveObjectBreakpoint ].
	(has value: 'script') ifTrue: [ ^ StliveScriptBreakpoint ].
	^ StliveMethodBreakpoint
]

{ #category : 'instance creation' }
StliveBreakpoint class >> from: aDictionary id: anInteger owner: anOwner [

	^ (self classFor: aDictionary) new setSpec: aDictionary id: anInteger owner: anOwner
]

{ #category : 'hitting' }
StliveBreakpoint >> appliesTo: aRunOrNil in: aContext [
	"Where nothing stops, as in a plain run of tests, not even my condition is evaluated."

	aRunOrNil ifNil: [ ^ owner isGlobal ].
	^ (aRunOrNil owner == owner or: [ owner isGlobal ]) and: [ log ~~ nil or: [ aRunOrNil isAttended ] ]
]

{ #category : 'describing' }
StliveBreakpoint >> asJson [

	^ {
		  'id' -> id.
		  'owner' -> owner id.
		  'verified' -> self isVerified.
		  'message' -> (problem ifNil: [ self caveat ]).
		  'spec' -> spec.
		  'hits' -> hits } asDictionary
]

{ #category : 'accessing' }
StliveBreakpoint >> at: aKey [

	^ spec at: aKey ifAbsent: [ nil ]
]

{ #category : 'describing' }
StliveBreakpoint >> caveat [

	^ (probe notNil and: [ StliveBreakpoints current isMissedByRunningFrame: self ]) ifTrue: [
		  self label , ' is running now, and that call will not stop here unless it is paused first. Later calls will.' ]
]

{ #category : 'hitting' }
StliveBreakpoint >> conditionIn: aContext [
	"true, false, or a remark if the condition is broken."

	| value |
	condition ifNil: [ ^ true ].
	value := watchdog guard valueOf: condition for: self in: aContext.
	(value == false or: [ value == true ]) ifTrue: [ ^ value ].
	^ (StliveExecution current classOf: value) == StliveFailedExpression
		  ifTrue: [ 'The breakpoint''s condition failed: ' , value reason ]
		  ifFalse: [ 'The breakpoint''s condition is neither true nor false.' ]
]

{ #category : 'hitting' }
StliveBreakpoint >> countHit [

	| count |
	hits := hits + 1.
	count := (self at: 'hit_count') ifNil: [ ^ true ].
	(self at: 'hit_test') = '%' ifTrue: [ ^ hits \\ count = 0 ].
	^ hits perform: (self at: 'hit_test') asSymbol with: count
]

{ #category : 'placing' }
StliveBreakpoint >> fail: aString [

	probe := nil.
	problem := aString.
	^ #(  )
]

{ #category : 'placing' }
StliveBreakpoint >> followInto: aScript [
]

{ #category : 'hitting' }
StliveBreakpoint >> forgetHits [

	hits := 0
]

{ #category : 'accessing' }
StliveBreakpoint >> id [

	^ id
]

{ #category : 'testing' }
StliveBreakpoint >> isVerified [

	^ problem isNil
]

{ #category : 'describing' }
StliveBreakpoint >> label [
	"The code that I am in, to begin a sentence."

	^ self subclassResponsibility
]

{ #category : 'hitting' }
StliveBreakpoint >> logIn: aContext of: aRunOrNil [

	| text |
	text := String streamContents: [ :stream |
		        log do: [ :part | stream nextPutAll: (part isString ifTrue: [ part ] ifFalse: [ self show: part in: aContext ]) ] ].
	owner == StliveRuns current shell ifTrue: [ StliveTranscriptLog current add: text , String lf ].
	aRunOrNil ifNotNil: [ aRunOrNil output log: text for: owner ].
	StliveServer current broadcast: 'output' with: [
		{ 'run' -> (aRunOrNil ifNotNil: [ aRunOrNil id ]). 'owner' -> owner id. 'text' -> (text , String lf). 'category' -> 'log' } ]
]

{ #category : 'hitting' }
StliveBreakpoint >> newStopIn: aContext of: aControl [

	^ StliveStop reason: self reason top: aContext in: aControl
]

{ #category : 'testing' }
StliveBreakpoint >> outlastsRestart [

	^ true
]

{ #category : 'accessing' }
StliveBreakpoint >> owner [

	^ owner
]

{ #category : 'accessing' }
StliveBreakpoint >> probe [

	^ probe
]

{ #category : 'placing' }
StliveBreakpoint >> probeIn: aScript [

	^ nil
]

{ #category : 'accessing' }
StliveBreakpoint >> problem [
	"Why I am not verified, or nil."

	^ problem
]

{ #category : 'accessing' }
StliveBreakpoint >> reason [

	^ 'breakpoint'
]

{ #category : 'placing' }
StliveBreakpoint >> resolve [
	"Find my place in the code as it is now. Answer the installed methods that need my probe."

	^ self subclassResponsibility
]

{ #category : 'initialization' }
StliveBreakpoint >> setSpec: aDictionary id: anInteger owner: anOwner [
	"A log message's parts are text and expressions in turn."

	spec := aDictionary.
	id := anInteger.
	owner := anOwner.
	hits := 0.
	watchdog := StliveGuardWatchdog current.
	condition := (self at: 'condition') ifNotNil: [ :source | StliveExpression source: source ].
	log := (self at: 'log') ifNotNil: [ :parts |
		       parts withIndexCollect: [ :part :index | index odd ifTrue: [ part ] ifFalse: [ StlivePrintedExpression source: part ] ] ]
]

{ #category : 'hitting' }
StliveBreakpoint >> show: anExpression in: aContext [

	| text |
	text := watchdog guard valueOf: anExpression for: self in: aContext.
	^ text isString ifTrue: [ text ] ifFalse: [ '<' , text reason , '>' ]
]

{ #category : 'accessing' }
StliveBreakpoint >> spec [

	^ spec
]

{ #category : 'hitting' }
StliveBreakpoint >> stopsIn: aContext of: aRunOrNil [
	"My condition has held."

	self countHit ifFalse: [ ^ false ].
	log ifNil: [ ^ true ].
	self logIn: aContext of: aRunOrNil.
	^ false
]

{ #category : 'hitting' }
StliveBreakpoint >> valueOf: anExpression in: aContext [

	^ anExpression valueIn: aContext at: nil
]

{ #category : 'accessing' }
StliveBreakpoint >> watch [
	"My StliveObjectWatch, if I need one."

	^ nil
]
