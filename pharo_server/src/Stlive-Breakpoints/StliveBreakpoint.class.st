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
		'problem'
	],
	#category : 'Stlive-Breakpoints',
	#package : 'Stlive-Breakpoints'
}

{ #category : 'instance creation' }
StliveBreakpoint class >> from: aDictionary id: anInteger owner: anOwner [

	| class |
	class := (aDictionary at: 'slot' ifAbsent: [ nil ]) ifNotNil: [ StliveSlotBreakpoint ].
	class ifNil: [
		class := ((aDictionary at: 'script' ifAbsent: [ nil ]) ifNil: [ StliveMethodBreakpoint ] ifNotNil: [ StliveScriptBreakpoint ]) ].
	^ class new setSpec: aDictionary id: anInteger owner: anOwner
]

{ #category : 'hitting' }
StliveBreakpoint >> appliesTo: aRunOrNil in: aContext [

	^ owner isGlobal or: [ aRunOrNil notNil and: [ aRunOrNil owner == owner ] ]
]

{ #category : 'describing' }
StliveBreakpoint >> asJson [

	^ { 'id' -> id. 'owner' -> owner id. 'verified' -> self isVerified. 'message' -> (problem ifNil: [ self caveat ]). 'spec' -> spec } asDictionary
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
StliveBreakpoint >> countHit [

	| count |
	hits := hits + 1.
	count := (self at: 'hit_count') ifNil: [ ^ true ].
	(self at: 'hit_test') = '%' ifTrue: [ ^ hits \\ count = 0 ].
	^ hits perform: (self at: 'hit_test') asSymbol with: count
]

{ #category : 'hitting' }
StliveBreakpoint >> evaluate: aSource in: aContext ifFailed: aBlock [

	^ StliveServer current privileged: [
		  StliveGuard
			  value: [ (StliveScript source: aSource in: aContext) value ]
			  within: 5000
			  ifFailed: aBlock
			  ifStuck: [ aBlock value: 'it took more than 5 seconds' ] ]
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
	"The message's parts are text and expressions in turn."

	| text |
	text := String streamContents: [ :stream |
		        (self at: 'log') withIndexDo: [ :part :index |
			        stream nextPutAll: (index odd ifTrue: [ part ] ifFalse: [ self show: part in: aContext ]) ] ].
	aRunOrNil ifNotNil: [ aRunOrNil output log: text for: owner ].
	StliveServer current broadcast: 'output' with: [
		{ 'run' -> (aRunOrNil ifNotNil: [ aRunOrNil id ]). 'owner' -> owner id. 'text' -> (text , String lf). 'category' -> 'log' } ]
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

	spec := aDictionary.
	id := anInteger.
	owner := anOwner.
	hits := 0
]

{ #category : 'hitting' }
StliveBreakpoint >> show: aSource in: aContext [

	| value |
	value := self evaluate: aSource in: aContext ifFailed: [ :failure | ^ '<' , failure , '>' ].
	^ ((StliveExecution current classOf: value) includesBehavior: String) ifTrue: [ value ] ifFalse: [ (StlivePrinter limit: 1000) print: value ]
]

{ #category : 'accessing' }
StliveBreakpoint >> spec [

	^ spec
]

{ #category : 'hitting' }
StliveBreakpoint >> stopsIn: aContext of: aRunOrNil noting: aBlock [
	"aBlock gets a remark if the condition is broken. That stops, since going on would hide it."

	(self at: 'condition') ifNotNil: [ :source |
		| value |
		value := self evaluate: source in: aContext ifFailed: [ :failure |
			         aBlock value: 'The breakpoint''s condition failed: ' , failure.
			         ^ true ].
		value == false ifTrue: [ ^ false ].
		value == true ifFalse: [
			aBlock value: 'The breakpoint''s condition is neither true nor false.'.
			^ true ] ].
	self countHit ifFalse: [ ^ false ].
	(self at: 'log') ifNil: [ ^ true ].
	self logIn: aContext of: aRunOrNil.
	^ false
]
