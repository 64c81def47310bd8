"
I run the class-side initialize methods of one load.
One that fails leaves its class half set up, so the ledger holds the failure until a run of it gets through. It is tried again when other code is loaded, unless it took too long, after a restart, and by a rerun of its session.
"
Class {
	#name : 'StliveInitializers',
	#superclass : 'Object',
	#instVars : [
		'ledger',
		'due',
		'isFirstLoad'
	],
	#category : 'Stlive-Sync',
	#package : 'Stlive-Sync'
}

{ #category : 'adding' }
StliveInitializers >> add: aDefinition [

	ledger failedInitializers removeKey: aDefinition key ifAbsent: [  ].
	due add: aDefinition
]

{ #category : 'private' }
StliveInitializers >> failed: aDefinition in: aSession [
	"A second session for the same failure would tell nothing new, and the user may be debugging the first."

	| stop message earlier |
	stop := aSession at: 'stop'.
	message := (stop at: 'message' ifAbsent: [ nil ]) ifNil: [ stop at: 'reason' ].
	earlier := ledger failedInitializers at: aDefinition key ifAbsent: [ nil ].
	(earlier notNil and: [ earlier first = message and: [ earlier second notNil ] ]) ifTrue: [
		^ (StliveRuns current sessionAt: (aSession at: 'id')) terminate ].
	ledger failedInitializers at: aDefinition key put: { message. aSession at: 'id'. (stop at: 'reason') = 'timeout' }
]

{ #category : 'initialization' }
StliveInitializers >> initialize [

	super initialize.
	ledger := StliveLedger current.
	due := OrderedCollection new.
	isFirstLoad := ledger isEmpty
]

{ #category : 'running' }
StliveInitializers >> run: aDefinition [

	| class work session |
	class := aDefinition owner.
	work := [ class initialize ].
	ledger server servicesDo: [ :each | work := each wrapInitializer: aDefinition in: work ].
	session := (StliveRuns current
		            outcomeOf: [
			            work value.
			            isFirstLoad ifFalse: [ ledger server servicesDo: [ :each | each initializerRanLate: aDefinition ] ].
			            StliveCurrentRun value hasFailed ifFalse: [ self succeeded: aDefinition ].
			            nil ]
		            titled: class name , ' initialize'
		            within: 30000) at: 'session'.
	(session at: 'stop') ifNotNil: [ self failed: aDefinition in: session ]
]

{ #category : 'running' }
StliveInitializers >> runAfterLoad: hasChangedCode [
	"Answer the definitions that were run."

	| again |
	again := ledger failedInitializers keys sorted select: [ :key |
		         | failure |
		         failure := ledger failedInitializers at: key.
		         failure second isNil or: [ hasChangedCode & failure last not ] ].
	again do: [ :key |
		| definition |
		definition := StliveDefinition keyed: key.
		definition text ifNil: [ self succeeded: definition ] ifNotNil: [ due add: definition ] ].
	^ due do: [ :each | self run: each ]; yourself
]

{ #category : 'private' }
StliveInitializers >> succeeded: aDefinition [

	ledger failedInitializers removeKey: aDefinition key ifAbsent: [ ^ self ].
	ledger forgetCachedReport
]
