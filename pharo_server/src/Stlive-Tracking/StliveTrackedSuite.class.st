"
I gather the traces of one suite while it runs. They count once it has been torn down, since that is part of every trace.
"
Class {
	#name : 'StliveTrackedSuite',
	#superclass : 'Object',
	#instVars : [
		'tracking',
		'suite',
		'shared',
		'traces',
		'touched',
		'isEntangled',
		'hasFailed'
	],
	#category : 'Stlive-Tracking',
	#package : 'Stlive-Tracking'
}

{ #category : 'instance creation' }
StliveTrackedSuite class >> on: aSuite for: aTracking [

	^ self new setSuite: aSuite tracking: aTracking
]

{ #category : 'tracking' }
StliveTrackedSuite >> commitWith: buildTokens [
	"Answer the variables that it has left changed."

	| known changed writes isWhole listed |
	self drainShared.
	known := tracking traces of: suite testClass name.
	isWhole := traces size >= known ids size.
	touched do: [ :each | known saw at: each token put: each settled ].
	changed := tracking state settleAfterTouching: touched.
	writes := changed collect: [ :each | each token ].
	known shared: (isWhole ifTrue: [ buildTokens ] ifFalse: [ known shared ]) , shared tokens.
	known writes: (isWhole ifTrue: [ writes ] ifFalse: [ known writes , writes ]).
	known beEntangled: (isEntangled or: [ writes notEmpty or: [ known isEntangled & isWhole not ] ]).
	"A suite gains tests that are asked for by name, or that it runs twice."
	listed := suite tests size = known ids size ifFalse: [ known ids asSet ].
	traces do: [ :each |
		(listed isNil or: [ listed includes: each first ]) ifTrue: [
			known tests at: each first put: each second.
			each last | hasFailed ifFalse: [ known current add: each first ] ] ].
	^ changed
]

{ #category : 'tracking' }
StliveTrackedSuite >> drainAfter: anAttempt [

	| trace |
	anAttempt test testCase ifNil: [ ^ hasFailed := true ].
	trace := StliveTrace for: tracking.
	tracking marks drainInto: trace.
	trace settleFiles.
	trace variables do: [ :each | (touched add: each) glance ifTrue: [ isEntangled := true ] ].
	traces addLast: { anAttempt test id. trace tokens. anAttempt hasFailed }
]

{ #category : 'tracking' }
StliveTrackedSuite >> drainShared [
	"What a resource's setUp has changed is not the next test's doing."

	| count |
	count := shared variables size.
	tracking marks drainInto: shared.
	shared settleFiles.
	(traces isEmpty or: [ shared variables size > count ]) ifTrue: [ shared variables do: [ :each | (touched add: each) glance ] ]
]

{ #category : 'accessing' }
StliveTrackedSuite >> isEntangled [

	^ isEntangled
]

{ #category : 'initialization' }
StliveTrackedSuite >> setSuite: aSuite tracking: aTracking [

	suite := aSuite.
	tracking := aTracking.
	shared := StliveTrace for: tracking.
	traces := OrderedCollection new.
	touched := IdentitySet new.
	isEntangled := hasFailed := false
]

{ #category : 'accessing' }
StliveTrackedSuite >> suite [

	^ suite
]
