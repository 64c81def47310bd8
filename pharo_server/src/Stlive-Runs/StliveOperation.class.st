"
I am what a run does, kept as the client asked for it so that it can be done again from scratch. A subclass names its #kind on the class side.
"
Class {
	#name : 'StliveOperation',
	#superclass : 'Object',
	#instVars : [
		'request'
	],
	#category : 'Stlive-Runs',
	#package : 'Stlive-Runs'
}

{ #category : 'instance creation' }
StliveOperation class >> from: aDictionary [

	| kind |
	kind := aDictionary at: 'kind'.
	^ (StliveFeatures current requireFor: (self allSubclasses
		   detect: [ :each | each kind = kind ]
		   ifNone: [ StliveError code: 'bad_request' message: 'There is no operation ' , kind printString , '.' ])) new
		  setRequest: aDictionary
]

{ #category : 'accessing' }
StliveOperation class >> kind [

	^ nil
]

{ #category : 'accessing' }
StliveOperation >> at: aKey [

	^ request at: aKey ifAbsent: [ nil ]
]

{ #category : 'accessing' }
StliveOperation >> describeEndInto: aDictionary [
	"Add what clients need beside my value to the JSON of the session that has run me."
]

{ #category : 'accessing' }
StliveOperation >> entryMethod [
	"Where a run that stops on entry stops, once I am prepared."

	^ nil
]

{ #category : 'testing' }
StliveOperation >> isAttended [
	"If not, nobody waits to debug me: breakpoints do not stop my processes, and a failure ends one that I forked."

	^ true
]

{ #category : 'testing' }
StliveOperation >> isFailure: aValue [
	"Whether a run that answered aValue still went badly, as red tests do."

	^ false
]

{ #category : 'testing' }
StliveOperation >> isInFrame [
	"Whether I am part of looking at a stopped run."

	^ false
]

{ #category : 'testing' }
StliveOperation >> isInThePast [
	"Nothing there can be stopped or stepped, so my run is quiet."

	^ false
]

{ #category : 'testing' }
StliveOperation >> isLoading [
	"Whether I am part of bringing the image up to the files."

	^ false
]

{ #category : 'accessing' }
StliveOperation >> keeper [
	"Who issues the reference for my value."

	^ StliveHandles current
]

{ #category : 'events' }
StliveOperation >> noteFailure: aStop [
	"Sent in the process that has failed, whether it stops or not."
]

{ #category : 'events' }
StliveOperation >> noteSuspension: aStop [
	"Sent in a process of my run as it stops."
]

{ #category : 'running' }
StliveOperation >> partSkipper [
	"A block that leaves the part of my work which has just failed, and goes on with the next; or nil."

	^ nil
]

{ #category : 'running' }
StliveOperation >> prepare [
	"Compile or look up what #value needs, in the server. Sent again before a rerun. May signal a StliveError."
]

{ #category : 'testing' }
StliveOperation >> provesFix [
	"I have ended with a value, in the rerun of a run that failed. Answer whether I did what that one could not."

	^ true
]

{ #category : 'events' }
StliveOperation >> retractFailure: aStop [
	"The frame that failed at aStop is run again."
]

{ #category : 'accessing' }
StliveOperation >> script [
	"My StliveScript, if I run code that no class holds."

	^ nil
]

{ #category : 'initialization' }
StliveOperation >> setRequest: aDictionary [

	request := aDictionary
]

{ #category : 'accessing' }
StliveOperation >> title [
	"A few words for a thread's name."

	^ self subclassResponsibility
]

{ #category : 'running' }
StliveOperation >> value [
	"Do the work, in the run's own process."

	^ self subclassResponsibility
]
