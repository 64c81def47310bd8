"
I set a session going. With wait, I answer where it comes to rest, or where the timeout finds it; without, I answer at once, and events tell the rest.
"
Class {
	#name : 'StliveExecutionCommand',
	#superclass : 'StliveCommand',
	#instVars : [
		'session',
		'travel'
	],
	#category : 'Stlive-Runs',
	#package : 'Stlive-Runs'
}

{ #category : 'executing' }
StliveExecutionCommand >> drive: aSession with: aBlock [

	| outcome |
	session := aSession.
	self server servicesDo: [ :each | each aboutToRun ].
	(self waitsFor: aSession)
		ifTrue: [
			outcome := session outcomeOf: aBlock within: (self optional: 'timeout_ms').
			self server servicesDo: [ :each | each runAnswers ] ]
		ifFalse: [
			aBlock value.
			outcome := { 'session' -> session asJson } asDictionary ].
	^ outcome at: 'mode' put: self mode; yourself
]

{ #category : 'executing' }
StliveExecutionCommand >> interrupt [

	travel ifNotNil: [ travel interrupt ].
	session ifNotNil: [ session control interruptFor: 'pause' ]
]

{ #category : 'executing' }
StliveExecutionCommand >> mode [
	"What kind of execution this is: evaluate, resume, step, restart, return, rerun or pause."

	^ self subclassResponsibility
]

{ #category : 'accessing' }
StliveExecutionCommand >> namedSession [

	^ StliveRuns current sessionAt: (self at: 'session')
]

{ #category : 'accessing' }
StliveExecutionCommand >> owner [

	^ StliveRuns current ownerOf: connection
]

{ #category : 'private' }
StliveExecutionCommand >> record: aRun megabytes: aCountOrNil [
	"nil and 0 ask for none."

	(aCountOrNil isNil or: [ aCountOrNil < 1 ]) ifFalse: [ aRun recordMegabytes: aCountOrNil ]
]

{ #category : 'private' }
StliveExecutionCommand >> start: aRun [

	aRun printLimit: (self at: 'print_limit').
	self server servicesDo: [ :each | each runRequested: aRun ].
	^ self drive: aRun root with: [ aRun start ]
]

{ #category : 'private' }
StliveExecutionCommand >> startOver [

	| owner |
	owner := self owner.
	self server servicesDo: [ :each | each ownerStartsOver: owner ]
]

{ #category : 'executing' }
StliveExecutionCommand >> waitsFor: aSession [

	^ self flag: 'wait'
]
