"
I keep a stop from using up the time that #valueWithin:onTimeout: gives. At a stop I take over the clocks of such calls, and then move them on whenever I find the run in its own code.
"
Class {
	#name : 'StliveTimeLimits',
	#superclass : 'StliveService',
	#instVars : [
		'limits',
		'countedAt'
	],
	#category : 'Stlive-Runs',
	#package : 'Stlive-Runs'
}

{ #category : 'accessing' }
StliveTimeLimits class >> transientClasses [

	^ { StliveTimeLimit }
]

{ #category : 'holding' }
StliveTimeLimits >> add: aLimit [

	server critical: [
		limits ifEmpty: [ countedAt := Time millisecondClockValue ].
		limits := limits copyWith: aLimit ]
]

{ #category : 'holding' }
StliveTimeLimits >> holdBelow: aContext in: aProcess of: aRun [
	"Such a call evaluates its block inside #ensure:."

	aContext ifNil: [ ^ self ].
	StliveStack from: aContext detectUnwindContext: [ :each |
		(StliveTimeLimit of: each sender home in: aProcess of: aRun) ifNotNil: [ :limit | self add: limit ].
		false ]
]

{ #category : 'holding' }
StliveTimeLimits >> holdFor: aStop [
	"Sent in the process that stops."

	| session |
	session := aStop control session.
	self holdBelow: aStop continuation in: session process of: session run.
	aStop isFailure ifTrue: [ ^ self ].
	session run processes do: [ :each |
		each == session process ifFalse: [ self holdBelow: each suspendedContext in: each of: session run ] ]
]

{ #category : 'initialization' }
StliveTimeLimits >> initialize [

	super initialize.
	limits := #(  )
]

{ #category : 'events' }
StliveTimeLimits >> watchRuns [

	| elapsed over |
	limits ifEmpty: [ ^ self ].
	elapsed := Time millisecondClockValue - countedAt.
	countedAt := countedAt + elapsed.
	over := limits select: [ :each | each count: elapsed ].
	server critical: [ limits := limits reject: [ :each | over includes: each ] ]
]
