"
I change a class under processes that run its methods. Their frames keep code that addresses slots by position, so I note the layout first, which marks them stale. A process that a debugger launched is paused too, before it writes to a wrong slot.
"
Class {
	#name : 'StliveReshaping',
	#superclass : 'Object',
	#instVars : [
		'classes'
	],
	#category : 'Stlive-Runs',
	#package : 'Stlive-Runs'
}

{ #category : 'running' }
StliveReshaping class >> of: aClassOrNil during: aBlock [

	^ aClassOrNil ifNil: aBlock ifNotNil: [ self new of: aClassOrNil during: aBlock ]
]

{ #category : 'private' }
StliveReshaping >> affects: aContext [

	| class |
	class := aContext compiledCode method methodClass instanceSide.
	^ classes anySatisfy: [ :each | class includesBehavior: each ]
]

{ #category : 'running' }
StliveReshaping >> of: aClass during: aBlock [

	| sessions answer |
	classes := (aClass isKindOf: Trait) ifTrue: [ aClass traitUsers asArray ] ifFalse: [ { aClass } ].
	sessions := self runningSessions.
	sessions do: [ :each | each control noteLayoutsFrom: each process suspendedContext ].
	answer := aBlock value.
	sessions do: [ :each |
		(each run owner ~~ StliveRuns current shell and: [
			 (each control lowestReshapedFrom: each process suspendedContext) notNil ]) ifTrue: [ each control interruptFor: 'reshaped' ] ].
	^ answer
]

{ #category : 'private' }
StliveReshaping >> runningSessions [

	| runs found |
	runs := StliveRuns current.
	found := OrderedCollection new.
	runs active do: [ :run |
		run processes do: [ :process |
			(StliveStack from: process suspendedContext detectContext: [ :each | self affects: each ]) ifNotNil: [
				found add: (runs sessionFor: process in: run) ] ] ].
	^ found select: [ :each | each isRunning ]
]
