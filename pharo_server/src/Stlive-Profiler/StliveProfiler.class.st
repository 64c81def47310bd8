"
I hold the one profile that is being taken. It belongs to the connection that began it, and ends with that connection.
A run is sampled if its operation names the profile.
"
Class {
	#name : 'StliveProfiler',
	#superclass : 'StliveService',
	#instVars : [
		'profile',
		'client'
	],
	#category : 'Stlive-Profiler',
	#package : 'Stlive-Profiler'
}

{ #category : 'profiling' }
StliveProfiler >> at: anId [

	(profile notNil and: [ profile id = anId ]) ifFalse: [ StliveError code: 'stale_ref' message: anId , ' is not the profile that is being taken.' ].
	^ profile
]

{ #category : 'profiling' }
StliveProfiler >> beginFor: aConnection [

	^ server critical: [
		  profile ifNotNil: [ StliveError code: 'busy' message: 'Another profile is being taken in this image. Try again when it has ended.' ].
		  client := aConnection.
		  profile := StliveProfile id: (StliveRuns current nextId: 'prof') ]
]

{ #category : 'events' }
StliveProfiler >> connectionClosed: aConnection [

	aConnection == client ifTrue: [ self finish ]
]

{ #category : 'profiling' }
StliveProfiler >> finish [

	profile ifNotNil: [ profile pause ].
	profile := client := nil
]

{ #category : 'events' }
StliveProfiler >> runStarts: aRun [

	(profile notNil and: [ aRun operation profileId = profile id ]) ifTrue: [ profile resumeOn: { aRun root process } main: aRun root process ]
]

{ #category : 'events' }
StliveProfiler >> sessionEnded: aSession [

	(profile notNil and: [ profile main == aSession process ]) ifTrue: [ profile pause ]
]

{ #category : 'lifecycle' }
StliveProfiler >> stop [

	self finish
]
