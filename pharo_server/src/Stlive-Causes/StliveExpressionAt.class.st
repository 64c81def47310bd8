"
I am the latest evaluation of one expression by one activation, before a time.
"
Class {
	#name : 'StliveExpressionAt',
	#superclass : 'Object',
	#instVars : [
		'timeline',
		'log',
		'activation',
		'code',
		'node',
		'time'
	],
	#category : 'Stlive-Causes',
	#package : 'Stlive-Causes'
}

{ #category : 'instance creation' }
StliveExpressionAt class >> node: aSyntax in: anActivation code: aRecordedCode before: aTime timeline: aTimeline [

	^ self new setTimeline: aTimeline activation: anActivation code: aRecordedCode node: aSyntax time: aTime
]

{ #category : 'accessing' }
StliveExpressionAt >> activation [

	^ activation
]

{ #category : 'searching' }
StliveExpressionAt >> branch [
	"For a conditional: the block that ran, or nil."

	log callsOf: activation before: time do: [ :each :site :value |
		site statement ifNotNil: [ :range |
			node arguments do: [ :block | (block kind == #block and: [ block range includes: range first ]) ifTrue: [ ^ block ] ].
			(range includes: node start) ifTrue: [ ^ nil ] ] ].
	^ nil
]

{ #category : 'accessing' }
StliveExpressionAt >> code [

	^ code
]

{ #category : 'testing' }
StliveExpressionAt >> isConditional [

	^ node kind == #send and: [
		  (#( #ifTrue: #ifFalse: #ifTrue:ifFalse: #ifFalse:ifTrue: #and: #or: #ifNil: #ifNotNil: #ifNil:ifNotNil: #ifNotNil:ifNil: ) includes: node name)
			  and: [ node arguments allSatisfy: [ :each | each kind == #block ] ] ]
]

{ #category : 'accessing' }
StliveExpressionAt >> latestMoment [
	"The last one of my statement before my time, at which my parts have their values; or nil."

	self statement ifNil: [ ^ nil ].
	log callsOf: activation before: time do: [ :each :site :value | ^ timeline momentAt: each ]
]

{ #category : 'accessing' }
StliveExpressionAt >> node [

	^ node
]

{ #category : 'accessing' }
StliveExpressionAt >> part: aSyntax [

	^ self class node: aSyntax in: activation code: code before: time timeline: timeline
]

{ #category : 'searching' }
StliveExpressionAt >> resultTime [
	"For a send. nil if it was inlined, or was plain arithmetic."

	log callsOf: activation before: time do: [ :each :site :value |
		(site kind == #result and: [ (site code sendAt: site pc) ifNil: [ false ] ifNotNil: [ :send | send value first = node start ] ]) ifTrue: [ ^ each ].
		site statement ifNotNil: [ :range | (range includes: node start) ifTrue: [ ^ nil ] ] ].
	^ nil
]

{ #category : 'initialization' }
StliveExpressionAt >> setTimeline: aTimeline activation: anActivation code: aRecordedCode node: aSyntax time: aTime [

	timeline := aTimeline.
	log := aTimeline log.
	activation := anActivation.
	code := aRecordedCode.
	node := aSyntax.
	time := aTime
]

{ #category : 'accessing' }
StliveExpressionAt >> statement [
	"The moment at which mine began, or nil."

	^ timeline statementOf: activation around: node start before: time
]

{ #category : 'accessing' }
StliveExpressionAt >> subject [
	"For a variable: it, as I saw it. nil if its past is unknown."

	| statement |
	statement := self statement ifNil: [ ^ nil ].
	^ [
	  (StliveSubject in: timeline at: time)
		  beName: node name
		  at: (StliveMoment id: time time: time activation: activation code: statement code pc: statement pc range: node range);
		  yourself ]
		  on: StliveError
		  do: [ nil ]
]

{ #category : 'accessing' }
StliveExpressionAt >> time [

	^ time
]

{ #category : 'accessing' }
StliveExpressionAt >> valueIfUnknown: aBlock [

	| kind |
	kind := node kind.
	kind == #variable ifTrue: [ ^ (self subject ifNil: [ ^ aBlock value ]) value ].
	kind == #assignment ifTrue: [ ^ (self part: node value) valueIfUnknown: aBlock ].
	kind == #cascade ifTrue: [ ^ (self part: node children last) valueIfUnknown: aBlock ].
	kind == #send ifTrue: [ ^ log valueAt: (self resultTime ifNil: [ ^ aBlock value ]) ].
	^ node name ifNil: aBlock ifNotNil: [ kind == #literal ifTrue: [ node name ] ifFalse: aBlock ]
]
