"
I evaluate code in a frame of the past, or on one of its objects. Each evaluation gets copies of its own, so one that is refused spoils nothing.
"
Class {
	#name : 'StlivePastScope',
	#superclass : 'StliveScope',
	#instVars : [
		'timeline',
		'time',
		'stop',
		'moment',
		'receiver',
		'objects'
	],
	#category : 'Stlive-Past',
	#package : 'Stlive-Past'
}

{ #category : 'instance creation' }
StlivePastScope class >> at: aMoment in: aPastKeeper [

	^ self at: aMoment of: aPastKeeper objects timeline stop: aPastKeeper stop
]

{ #category : 'instance creation' }
StlivePastScope class >> at: aMoment of: aTimeline stop: aStopOrNil [

	^ self new setTimeline: aTimeline time: aMoment time stop: aStopOrNil moment: aMoment receiver: (aTimeline receiverOf: aMoment activation)
]

{ #category : 'instance creation' }
StlivePastScope class >> on: anObject in: aPastKeeper [

	^ self new setTimeline: aPastKeeper objects timeline time: aPastKeeper objects time stop: aPastKeeper stop moment: nil receiver: anObject
]

{ #category : 'evaluating' }
StlivePastScope >> compile: aString [

	self objects.
	^ StlivePastScript source: aString receiver: receiver at: moment
]

{ #category : 'accessing' }
StlivePastScope >> keeper [
	"For the value of the latest evaluation."

	^ StlivePastKeeper for: self objects in: stop
]

{ #category : 'accessing' }
StlivePastScope >> moment [
	"nil unless I am a frame's."

	^ moment
]

{ #category : 'accessing' }
StlivePastScope >> objects [

	^ objects ifNil: [ objects := (StlivePastObjects in: timeline at: time limit: 100000) prepare; yourself ]
]

{ #category : 'accessing' }
StlivePastScope >> receiverClass [

	^ StliveExecution current classOf: receiver
]

{ #category : 'private' }
StlivePastScope >> run: aPastScript [

	| copy |
	copy := objects copyOf: receiver.
	((StliveUnknown is: copy) and: [ aPastScript usesReceiver ]) ifTrue: [ copy doesNotUnderstand: nil ].
	aPastScript bindAt: moment among: objects.
	^ objects evaluate: [ aPastScript valueOn: copy ]
]

{ #category : 'initialization' }
StlivePastScope >> setTimeline: aTimeline time: aTime stop: aStopOrNil moment: aMomentOrNil receiver: anObject [

	timeline := aTimeline.
	time := aTime.
	stop := aStopOrNil.
	moment := aMomentOrNil.
	receiver := anObject
]

{ #category : 'accessing' }
StlivePastScope >> stop [

	^ stop
]

{ #category : 'accessing' }
StlivePastScope >> time [

	^ time
]

{ #category : 'evaluating' }
StlivePastScope >> valueOf: aPastScript [
	"Signals an Error that says why it has none. A run's own priority is below the guard's, so it could not end an endless loop."

	| value failure |
	self objects.
	StliveServer current privileged: [
		StliveRecords current fenceInThePast.
		value := StliveGuard
			         value: [ objects asPastDo: [ self run: aPastScript ] ]
			         within: 5000
			         ifFailed: [ :description | failure := description withoutPrefix: 'Error: ' ]
			         ifStuck: [ failure := 'An evaluation in the past gets five seconds.' ] ].
	^ failure ifNil: [ value ] ifNotNil: [ Error signal: failure ]
]
