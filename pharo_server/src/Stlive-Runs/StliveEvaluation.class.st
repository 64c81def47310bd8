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
		'stop'
	],
	#category : 'Stlive-Runs',
	#package : 'Stlive-Runs'
}

{ #category : 'accessing' }
StliveEvaluation class >> kind [

	^ 'evaluate'
]

{ #category : 'testing' }
StliveEvaluation >> assigns [

	^ (self at: 'source') includesSubstring: ':='
]

{ #category : 'running' }
StliveEvaluation >> compile: aString [

	| locals |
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

{ #category : 'accessing' }
StliveEvaluation >> keeper [

	^ stop ifNil: [ super keeper ] ifNotNil: [ StliveResultKeeper for: stop ]
]

{ #category : 'running' }
StliveEvaluation >> prepare [

	script := self compile: (self at: 'source')
]

{ #category : 'accessing' }
StliveEvaluation >> script [

	^ script
]

{ #category : 'initialization' }
StliveEvaluation >> setRequest: aDictionary [

	super setRequest: aDictionary.
	(self at: 'receiver') ifNotNil: [ :ref | receiver := (StliveHandles current at: ref kindOf: StliveView) object ].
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

	stop := aFrame stop.
	self assigns ifTrue: [ aFrame session run beSteered ].
	context := aFrame context.
	receiver := context receiver
]

{ #category : 'running' }
StliveEvaluation >> value [

	^ stop ifNil: [ self evaluate ] ifNotNil: [ StliveProcessVariables of: stop process shareDuring: [ self evaluate ] ]
]
