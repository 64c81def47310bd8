"
I am one execution of one send of the application, between the last event of its activation before it and its result. I find its operands, and the call that has made its result.
"
Class {
	#name : 'StliveSend',
	#superclass : 'Object',
	#instVars : [
		'timeline',
		'log',
		'activation',
		'code',
		'node',
		'start',
		'end'
	],
	#category : 'Stlive-Causes',
	#package : 'Stlive-Causes'
}

{ #category : 'instance creation' }
StliveSend class >> at: aMoment in: aTimeline [
	"aMoment is in the middle of it, or at its result. nil if the source has no send there."

	| node |
	node := (aMoment code syntax sendAt: aMoment range) ifNil: [ ^ nil ].
	^ self of: node in: aMoment activation code: aMoment code before: (aMoment id min: aMoment time) timeline: aTimeline
]

{ #category : 'instance creation' }
StliveSend class >> of: aSyntax in: anActivation code: aRecordedCode before: aTime timeline: aTimeline [

	^ self new setTimeline: aTimeline activation: anActivation code: aRecordedCode node: aSyntax end: aTime
]

{ #category : 'accessing' }
StliveSend >> activation [

	^ activation
]

{ #category : 'private' }
StliveSend >> calleeEndedBy: anActivation at: aTime [
	"One that I have called, or a handler of my method; or nil."

	| each |
	each := anActivation.
	[ each isNil or: [ each exitedAt ~= aTime and: [ (log siteAt: aTime) kind == #return ] ] ] whileFalse: [
		each caller == activation ifTrue: [ ^ each exitedAt = aTime ifTrue: [ each ] ].
		each := each caller ].
	^ (anActivation code isBlock and: [ (self selector beginsWith: 'on:') and: [ (timeline outerOf: anActivation) == activation ] ]) ifTrue: [ anActivation ]
]

{ #category : 'accessing' }
StliveSend >> code [

	^ code
]

{ #category : 'searching' }
StliveSend >> exitWith: aValue [
	"The time of the #return or #leave by which a call inside me has passed aValue back, or nil. A library method in between may answer something else, so it counts only if it is known to pass a block's value on, or aValue is too rare for chance."

	| tries |
	tries := 0.
	log before: end downTo: self start do: [ :time :site :subject :value |
		(subject class == StliveActivation and: [ (site kind == #return or: [ site kind == #leave ]) and: [ subject process == activation process ] ])
			ifTrue: [
				(self calleeEndedBy: subject at: time) ifNotNil: [ :callee |
					(value == aValue and: [ self passesOn: aValue from: callee ]) ifTrue: [ ^ time ].
					(tries := tries + 1) > 3 ifTrue: [ ^ nil ] ] ] ].
	^ nil
]

{ #category : 'accessing' }
StliveSend >> keyIfUnknown: aBlock [
	"Of the element that I read."

	| position |
	position := #( #first #second #third ) indexOf: self selector.
	position > 0 ifTrue: [ ^ position ].
	^ ((self selector beginsWith: 'at:') or: [ self selector beginsWith: 'removeKey:' ])
		  ifTrue: [ self valueOf: node arguments first ifUnknown: aBlock ]
		  ifFalse: aBlock
]

{ #category : 'testing' }
StliveSend >> mayFindNone [
	"Whether my last argument stands in for a missing element, and is no block, whose run the record would show."

	^ ((self selector endsWith: 'ifAbsent:') or: [ self selector endsWith: 'ifNone:' ]) and: [ node arguments last kind ~~ #block ]
]

{ #category : 'accessing' }
StliveSend >> node [

	^ node
]

{ #category : 'testing' }
StliveSend >> onlyPassesOn [
	"Whether the library answers a value here that something else has made."

	| class |
	(#( #instVarAt: #instVarNamed: #on:do: #signal #signal: ) includes: self selector) ifTrue: [ ^ true ].
	class := StliveExecution current classOf: (self valueOf: node receiver ifUnknown: [ nil ]).
	^ self readsElement and: [ (class includesBehavior: Collection) or: [ class includesBehavior: Stream ] ]
]

{ #category : 'accessing' }
StliveSend >> operand: aSyntax [

	^ StliveExpressionAt node: aSyntax in: activation code: code before: self start timeline: timeline
]

{ #category : 'testing' }
StliveSend >> passesBlockValues [

	^ (#( 'value' 'cull:' 'perform:' 'on:' 'ensure:' 'ifCurtailed:' 'critical:' 'inject:' 'collect:' ) anySatisfy: [ :each | self selector beginsWith: each ]) or: [
		  #( 'ifAbsent' 'ifPresent' 'ifNone' 'ifFound' 'ifEmpty' 'ifNotEmpty' 'ifNil' 'ifNotNil' 'ifTrue' 'ifFalse' 'during:' ) anySatisfy: [ :each |
			  self selector includesSubstring: each ] ]
]

{ #category : 'private' }
StliveSend >> passesOn: aValue from: aCallee [

	(aCallee code isBlock not and: [ aCallee code method selector == self selector ]) ifTrue: [ ^ true ].
	self passesBlockValues ifTrue: [ ^ true ].
	^ (timeline states objects isConstant: aValue) not and: [ aCallee receiver ~~ aValue ]
]

{ #category : 'testing' }
StliveSend >> readsElement [

	^ #( 'at:' 'atWrap:' 'first' 'second' 'third' 'last' 'anyOne' 'detect' 'remove' 'top' 'pop' 'next' 'peek' 'max' 'min' ) anySatisfy: [ :each |
		  self selector beginsWith: each ]
]

{ #category : 'accessing' }
StliveSend >> selector [

	^ node name
]

{ #category : 'initialization' }
StliveSend >> setTimeline: aTimeline activation: anActivation code: aRecordedCode node: aSyntax end: aTime [

	timeline := aTimeline.
	log := aTimeline log.
	activation := anActivation.
	code := aRecordedCode.
	node := aSyntax.
	end := aTime
]

{ #category : 'accessing' }
StliveSend >> start [
	"The first time at which all my operands had been evaluated."

	^ start ifNil: [
		  log callsOf: activation before: end do: [ :time :site :value | ^ start := time + 1 ].
		  start := log first ]
]

{ #category : 'testing' }
StliveSend >> storesLastArgument [

	^ #( #at:put: #basicAt:put: #add: #addLast: #addFirst: #push: #nextPut: #atAllPut: #instVarNamed:put: #instVarAt:put: #value: ) includes: self selector
]

{ #category : 'accessing' }
StliveSend >> valueOf: anOperand ifUnknown: aBlock [

	^ (StliveExpressionAt node: anOperand in: activation code: code before: self start timeline: timeline) valueIfUnknown: aBlock
]
