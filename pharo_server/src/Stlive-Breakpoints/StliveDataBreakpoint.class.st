"
I am on one object, which I hold in an Array, since it may be nil. Its reference means nothing after a restart, so I am not saved with the image.
"
Class {
	#name : 'StliveDataBreakpoint',
	#superclass : 'StliveBreakpoint',
	#instVars : [
		'object',
		'objectText'
	],
	#category : 'Stlive-Breakpoints',
	#package : 'Stlive-Breakpoints'
}

{ #category : 'describing' }
StliveDataBreakpoint >> asJson [

	^ super asJson at: 'object' put: objectText; yourself
]

{ #category : 'placing' }
StliveDataBreakpoint >> obstacleFor: aPartsClass [
	"Why the writes to my object cannot be seen, or nil."

	(StliveFeatures current named: 'object-breakpoints') refusal ifNotNil: [ :text | ^ text ].
	(StliveObjectWatches current canWatch: object first) ifFalse: [
		^ objectText , ' cannot be watched: it is read-only, a proxy, or part of how code runs.' ].
	^ (aPartsClass of: object first for: StliveObjectWatches current) findObstacle ifNotNil: [ :reason |
		  objectText , ' cannot be watched: ' , reason , '. Set a breakpoint in the code that changes it.' ]
]

{ #category : 'testing' }
StliveDataBreakpoint >> outlastsRestart [

	^ false
]

{ #category : 'initialization' }
StliveDataBreakpoint >> setSpec: aDictionary id: anInteger owner: anOwner [

	super setSpec: aDictionary id: anInteger owner: anOwner.
	object := [ { (StliveHandles current at: (self at: 'object') kindOf: StliveView) object } ]
		          on: StliveError
		          do: [ :error | self fail: error messageText. nil ].
	object ifNotNil: [ objectText := (StlivePrinter limit: 60) print: object first ]
]
