"
I stop after any change to one object or, if that is a collection, to which elements it has. The frame differs from hit to hit, so in my condition self is the object.
"
Class {
	#name : 'StliveObjectBreakpoint',
	#superclass : 'StliveDataBreakpoint',
	#instVars : [
		'watch'
	],
	#category : 'Stlive-Breakpoints',
	#package : 'Stlive-Breakpoints'
}

{ #category : 'describing' }
StliveObjectBreakpoint >> caveat [

	watch ifNil: [ ^ nil ].
	^ watch parts laterObstacle
		  ifNil: [ StliveObjectWatches current unseenWritesTo: object first ]
		  ifNotNil: [ :reason | 'Some changes are missed, because of a part that the object got later: ' , reason , '.' ]
]

{ #category : 'placing' }
StliveObjectBreakpoint >> resolve [

	(watch notNil or: [ problem notNil ]) ifTrue: [ ^ #(  ) ].
	(self obstacleFor: StliveObjectParts) ifNotNil: [ :text | ^ self fail: text ].
	probe := StliveProbe key: 'object ' , id printString range: nil.
	watch := StliveObjectWatch on: object first probe: probe.
	^ #(  )
]

{ #category : 'hitting' }
StliveObjectBreakpoint >> valueOf: anExpression in: aContext [

	^ anExpression valueOn: object first
]

{ #category : 'accessing' }
StliveObjectBreakpoint >> watch [

	^ watch
]
