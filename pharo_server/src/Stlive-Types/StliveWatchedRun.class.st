"
I watch a plain run of tests for types, as far as it can show new ones. scope only grows:
0	nothing, while every test has been watched on the present code
1	the methods that are new or have not run under a watch, once code has changed
2	all methods, from a test that is new or edited, or that failed before code changed
"
Class {
	#name : 'StliveWatchedRun',
	#superclass : 'StliveTestObserver',
	#instVars : [
		'types',
		'scope',
		'counts',
		'resumes'
	],
	#category : 'Stlive-Types',
	#package : 'Stlive-Types'
}

{ #category : 'instance creation' }
StliveWatchedRun class >> for: aStliveTypes [

	^ self new setTypes: aStliveTypes
]

{ #category : 'watching' }
StliveWatchedRun >> pause [
	"Until a later test."

	StliveInstrumentation current topOverlay: nil.
	StliveRuns current active do: [ :run | run processes do: [ :each | types watch cleanStackFrom: each suspendedContext ] ]
]

{ #category : 'events' }
StliveWatchedRun >> runEnded [

	scope = 0 ifTrue: [ ^ self ].
	self pause.
	types server critical: [ types runOver ]
]

{ #category : 'private' }
StliveWatchedRun >> scopeFor: aSuite [

	| now wanted |
	now := types changeCount.
	wanted := 0.
	aSuite chosenTests do: [ :test |
		| last |
		last := counts at: test selector ifAbsent: [ ^ 2 ].
		last abs = now ifFalse: [
			last < 0 ifTrue: [ ^ 2 ].
			wanted := 1 ] ].
	^ wanted
]

{ #category : 'private' }
StliveWatchedRun >> setTypes: aStliveTypes [

	types := aStliveTypes.
	scope := 0
]

{ #category : 'events' }
StliveWatchedRun >> suiteBegins: aSuite [

	| wanted |
	counts := types countsOfTestsIn: aSuite name.
	resumes := 0.
	wanted := scope = 2 ifTrue: [ 2 ] ifFalse: [ self scopeFor: aSuite ].
	(wanted > scope and: [ types mayWatch: self ]) ifFalse: [ ^ self ].
	scope := wanted.
	types layWatchAfter: [ types watch methods: (scope = 2 ifTrue: [ types allMethods ] ifFalse: [ types unseenMethods ]) ]
]

{ #category : 'events' }
StliveWatchedRun >> testBegins: aTest [
	"Laying the watch again takes milliseconds, so a suite whose tests keep lifting it goes without."

	scope = 0 ifTrue: [ ^ self ].
	StliveInstrumentation current topOverlay ifNotNil: [ ^ types watch hideRevealed ].
	(resumes := resumes + 1) <= 3 ifTrue: [ types layWatchAfter: [  ] ]
]

{ #category : 'events' }
StliveWatchedRun >> testEnded: anAttempt [

	(scope > 0 and: [ anAttempt test testCase notNil ]) ifTrue: [
		counts at: anAttempt test selector put: (anAttempt hasFailed ifTrue: [ types changeCount negated ] ifFalse: [ types changeCount ]) ]
]
