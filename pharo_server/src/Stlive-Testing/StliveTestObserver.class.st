"
I hear how a plain run of tests goes. Suites and tests are told in their own process, as the server's work.
"
Class {
	#name : 'StliveTestObserver',
	#superclass : 'Object',
	#category : 'Stlive-Testing',
	#package : 'Stlive-Testing'
}

{ #category : 'answering' }
StliveTestObserver >> describeInto: aDictionary [
	"The answer to the request, after #runEnded."
]

{ #category : 'events' }
StliveTestObserver >> runBegins [
	"The suites have been built."
]

{ #category : 'events' }
StliveTestObserver >> runCloses [
	"No more tests will begin. Suites that are still open will end."
]

{ #category : 'events' }
StliveTestObserver >> runEnded [
	"Sent however it ended."
]

{ #category : 'events' }
StliveTestObserver >> suiteBegins: aSuite [
	"Sent again whenever a new process goes on with it."
]

{ #category : 'events' }
StliveTestObserver >> suiteEnded: aSuite in: pendingSuites [
	"It has been torn down. It is the first of pendingSuites, and I may replace the others."
]

{ #category : 'events' }
StliveTestObserver >> testBegins: aTest [
]

{ #category : 'events' }
StliveTestObserver >> testEnded: anAttempt [
	"Also for a test that never began, and for a failure of the suite itself."
]
