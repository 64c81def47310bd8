"
I issue the references for copies of the past. They only look, and last as long as the stop that shows that moment.
"
Class {
	#name : 'StlivePastKeeper',
	#superclass : 'Object',
	#instVars : [
		'objects',
		'stop'
	],
	#category : 'Stlive-Past',
	#package : 'Stlive-Past'
}

{ #category : 'instance creation' }
StlivePastKeeper class >> for: somePastObjects in: aStopOrNil [

	^ self new setObjects: somePastObjects stop: aStopOrNil
]

{ #category : 'accessing' }
StlivePastKeeper >> add: aView [
	"Without a stop there are only texts, and no references."

	stop ifNil: [ ^ nil ].
	^ stop add: (aView class == StliveObjectView
			   ifTrue: [ StlivePastObjectView on: aView object reachedBy: aView expression keeper: self ]
			   ifFalse: [ aView ])
]

{ #category : 'accessing' }
StlivePastKeeper >> lendVariablesDuring: aBlock [

	^ objects printDuring: aBlock
]

{ #category : 'accessing' }
StlivePastKeeper >> objects [

	^ objects
]

{ #category : 'initialization' }
StlivePastKeeper >> setObjects: somePastObjects stop: aStopOrNil [

	objects := somePastObjects.
	stop := aStopOrNil
]

{ #category : 'accessing' }
StlivePastKeeper >> stop [

	^ stop
]
