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
StlivePastPrinter >> headlineOf: anException at: aTime [
	"Its text may name objects that have changed since. Where it needs what is unknown, there is only its class."

	| type copy text |
	type := anException class name asString.
	copy := (self objectsAt: aTime) copyOf: anException.
	text := StliveGuard
		        value: [ objects printDuring: [ copy description asString withoutPrefix: type , ': ' ] ]
		        within: 1000
		        ifFailed: [ :failure | type ]
		        ifStuck: [ type ].
	^ text = type ifTrue: [ type ] ifFalse: [ type , ': ' , ((StlivePrinter limit: 2000) cut: text) ]
]

{ #category : 'private' }
StlivePastPrinter >> objectsAt: aTime [

	(objects notNil and: [ objects time = aTime ]) ifFalse: [ objects := (StlivePastObjects in: timeline at: aTime limit: 500) prepare; yourself ].
	^ objects
]

{ #category : 'printing' }
StlivePastPrinter >> print: anObject at: aTime [

	((timeline states objects isConstant: anObject) or: [ StliveUnknown is: anObject ]) ifTrue: [ ^ (StlivePrinter limit: limit) print: anObject ].
	^ (StlivePrinter limit: limit keeper: (StlivePastKeeper for: (self objectsAt: aTime) in: nil)) print: (objects copyOf: anObject)
]

{ #category : 'initialization' }
StlivePastPrinter >> setTimeline: aTimeline limit: aCount [

	timeline := aTimeline.
	limit := aCount
]
