"
I tell whether any process of the user's has run since I last looked. One that has waited all the time is still in the very same context.
The runs know their processes. Finding the others, such as a web server that came up with the snapshot, takes a search of the heap.
"
Class {
	#name : 'StliveProcessWatch',
	#superclass : 'Object',
	#instVars : [
		'others',
		'places'
	],
	#category : 'Stlive-Recovery',
	#package : 'Stlive-Recovery'
}

{ #category : 'initialization' }
StliveProcessWatch >> forgetPlaces [
	"A context holds the objects of its stack, also after its process has ended. At the next look, each process counts as having run."

	places := IdentityDictionary new
]

{ #category : 'testing' }
StliveProcessWatch >> hasAnyRun [

	| before now |
	before := places.
	now := IdentityDictionary new.
	self processes do: [ :each | now at: each put: each suspendedContext ].
	places := now.
	^ now keys anySatisfy: [ :each | (self isReady: each) or: [ (now at: each) ~~ (before at: each ifAbsent: [ nil ]) ] ]
]

{ #category : 'testing' }
StliveProcessWatch >> hasProcess [

	^ self processes notEmpty
]

{ #category : 'initialization' }
StliveProcessWatch >> initialize [

	super initialize.
	self forgetPlaces
]

{ #category : 'testing' }
StliveProcessWatch >> isAnyInSystemLock [

	^ self processes anySatisfy: [ :each | StliveExecution current holdsSystemLock: each suspendedContext ]
]

{ #category : 'testing' }
StliveProcessWatch >> isEvaluating [
	"Whether a run that somebody waits for is using the processor."

	^ StliveRuns current active anySatisfy: [ :each | each operation notNil and: [ each root isRunning and: [ self isReady: each root process ] ] ]
]

{ #category : 'private' }
StliveProcessWatch >> isReady: aProcess [

	^ (aProcess suspendingList isNil or: [ aProcess suspendingList isKindOf: Semaphore ]) not
]

{ #category : 'private' }
StliveProcessWatch >> processes [

	^ (StliveRuns current active flatCollect: [ :each | each processes ]) , ((others ifNil: [ #(  ) ]) reject: [ :each | each isTerminated ])
]

{ #category : 'searching' }
StliveProcessWatch >> searchAgain [
	"Only a process that no run forked can fork another such, unless the image has a window."

	(others isEmptyOrNil not or: [ StliveHost current lastInput notNil ]) ifTrue: [ others := nil ]
]

{ #category : 'searching' }
StliveProcessWatch >> searchIfDue [

	| known |
	others ifNotNil: [ ^ self ].
	known := self processes.
	others := StliveProcesses current all reject: [ :each | known includes: each ].
	others do: [ :each | places at: each ifAbsentPut: [ each suspendedContext ] ]
]
