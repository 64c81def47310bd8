"
I tell StliveAlteredState when a plain run of tests begins and ends, and which tests have failed.
"
Class {
	#name : 'StliveLeftoversObserver',
	#superclass : 'StliveTestObserver',
	#instVars : [
		'failedIds'
	],
	#category : 'Stlive-State',
	#package : 'Stlive-State'
}

{ #category : 'events' }
StliveLeftoversObserver >> runBegins [

	failedIds := OrderedCollection new.
	StliveAlteredState current beginSpan
]

{ #category : 'events' }
StliveLeftoversObserver >> runEnded [

	StliveAlteredState current testsEndedWithFailures: failedIds
]

{ #category : 'events' }
StliveLeftoversObserver >> testEnded: anAttempt [

	anAttempt hasFailed ifTrue: [ failedIds add: anAttempt test id ]
]
