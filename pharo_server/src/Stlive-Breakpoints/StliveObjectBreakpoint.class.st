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

	^ nil
]

{ #category : 'placing' }
StliveObjectBreakpoint >> resolve [

	(watch notNil or: [ problem notNil ]) ifTrue: [ ^ #(  ) ].
	(StliveObjectWatches current canWatch: object first) ifFalse: [
		^ self fail: objectText , ' cannot be watched: it is read-only, a proxy, or part of how code runs.' ].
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
