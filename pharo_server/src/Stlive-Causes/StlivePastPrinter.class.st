"
I print objects as they were at any times of a record.
"
Class {
	#name : 'StlivePastPrinter',
	#superclass : 'Object',
	#instVars : [
		'timeline',
		'limit',
		'objects'
	],
	#category : 'Stlive-Causes',
	#package : 'Stlive-Causes'
}

{ #category : 'instance creation' }
StlivePastPrinter class >> in: aTimeline limit: aCount [

	^ self new setTimeline: aTimeline limit: aCount
]

{ #category : 'printing' }
StlivePastPrinter >> print: anObject at: aTime [

	(timeline states objects isConstant: anObject) ifTrue: [ ^ (StlivePrinter limit: limit) print: anObject ].
	(objects notNil and: [ objects time = aTime ]) ifFalse: [ objects := (StlivePastObjects in: timeline at: aTime limit: 500) prepare; yourself ].
	^ (StlivePrinter limit: limit keeper: (StlivePastKeeper for: objects in: nil)) print: (objects copyOf: anObject)
]

{ #category : 'initialization' }
StlivePastPrinter >> setTimeline: aTimeline limit: aCount [

	timeline := aTimeline.
	limit := aCount
]
