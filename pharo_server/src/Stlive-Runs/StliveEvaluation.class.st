"
I evaluate source text: on its own, on a referenced object, or in a frame, whose process shares its dynamic and process-local variables with me. A script's arguments are in the variable args.
"
Class {
	#name : 'StliveEvaluation',
	#superclass : 'StliveOperation',
	#instVars : [
		'script',
		'receiver',
		'context',
		'stop',
		'past'
	],
	#category : 'Stlive-Runs',
	#package : 'Stlive-Runs'
}

{ #category : 'accessing' }
StliveEvaluation class >> kind [

	^ 'evaluate'
]

{ #category : 'testing' }
StliveEvaluation >> isInThePast [

	^ past notNil
]

{ #category : 'testing' }
StliveEvaluation >> mayChangeObjects [
	"Any message may. Only a bare name or number, as in most hovers and watches, cannot."

	^ (self at: 'source') trimBoth anySatisfy: [ :each | (each isAlphaNumeric or: [ each = $_ ]) not ]
]

{ #category : 'running' }
StliveEvaluation >> compile: aString [

	| locals |
	past ifNotNil: [ ^ past compile: aString ].
	(context notNil and: [ context isDead ]) ifTrue: [
		StliveError code: 'stale_ref' message: 'The frame in which this was evaluated has returned. Evaluate it again in a live one.' ].
	locals := Dictionary new.
	(self at: 'args') ifNotNil: [ :args | locals at: 'args' put: args ].
	^ StliveScript source: aString named: ((self at: 'script') ifNil: [ '' ]) receiver: receiver context: context locals: locals
]

{ #category : 'accessing' }
StliveEvaluation >> entryMethod [

	^ script method
]

{ #category : 'running' }
StliveEvaluation >> evaluate [

	^ script value
]

{ #category : 'testing' }
StliveEvaluation >> isInFrame [

	^ (self at: 'frame') notNil or: [ past notNil ]
]

{ #category : 'accessing' }
StliveEvaluation >> keeper [

	past ifNotNil: [ ^ past keeper ].
	^ stop ifNil: [ super keeper ] ifNotNil: [ StliveResultKeeper for: stop ]
]

{ #category : 'testing' }
StliveEvaluation >> onlyAssigns [

	^ false
]

{ #category : 'running' }
StliveEvaluation >> prepare [

	script := self compile: (self at: 'source')
]

{ #category : 'accessing' }
StliveEvaluation >> script [

	^ past ifNil: [ script ] ifNotNil: [ nil ]
]

{ #category : 'initialization' }
StliveEvaluation >> setRequest: aDictionary [

	super setRequest: aDictionary.
	(self at: 'receiver') ifNotNil: [ :ref |
		| view |
		view := StliveHandles current at: ref kindOf: StliveView.
		(self usePast: view pastScope) ifFalse: [ self useReceiver: view object ] ].
	(self at: 'frame') ifNotNil: [ :ref | self useFrame: (StliveHandles current at: ref kindOf: StliveFrame) ]
]

{ #category : 'accessing' }
StliveEvaluation >> title [

	| text |
	(self at: 'script') ifNotNil: [ :path | ^ (path substrings: '/\') last ].
	text := self at: 'source'.
	text := ' ' join: (text first: (200 min: text size)) substrings.
	^ text size > 60 ifTrue: [ (text first: 57) , '...' ] ifFalse: [ text ]
]

{ #category : 'initialization' }
StliveEvaluation >> useFrame: aFrame [

	(self usePast: aFrame pastScope) ifTrue: [ ^ self ].
	stop := aFrame stop.
	self mayChangeObjects ifTrue: [ aFrame session run beSteered ].
	context := aFrame context.
	receiver := context receiver
]

{ #category : 'initialization' }
StliveEvaluation >> useReceiver: anObject [
	"It may belong to any run that is stopped."

	receiver := anObject.
	self mayChangeObjects ifFalse: [ ^ self ].
	StliveRuns current sessions do: [ :each | each isSuspended ifTrue: [ each run beSteered ] ]
]

{ #category : 'private' }
StliveEvaluation >> usePast: aScopeOrNil [
	"Answer whether there is one."

	past := aScopeOrNil ifNil: [ ^ false ].
	self onlyAssigns ifTrue: [ StliveError code: 'read_only' message: 'The past cannot be changed. Go forward to the present first.' ].
	^ true
]

{ #category : 'running' }
StliveEvaluation >> value [

	past ifNotNil: [ ^ past valueOf: script ].
	^ stop ifNil: [ self evaluate ] ifNotNil: [ StliveProcessVariables of: stop process shareDuring: [ self evaluate ] ]
]
