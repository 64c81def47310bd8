"
I am the samples of some processes, and of those that they fork meanwhile. A run of tests may take several processes, one after the other, so I can be paused and resumed.
My main process, if I have one, is also sampled while it waits.
"
Class {
	#name : 'StliveProfile',
	#superclass : 'Object',
	#instVars : [
		'id',
		'sampler',
		'main',
		'resumedAt',
		'microseconds'
	],
	#category : 'Stlive-Profiler',
	#package : 'Stlive-Profiler'
}

{ #category : 'instance creation' }
StliveProfile class >> id: aString [

	^ self new setId: aString
]

{ #category : 'converting' }
StliveProfile >> asJson [

	^ sampler tree asJson at: 'microseconds' put: microseconds; yourself
]

{ #category : 'accessing' }
StliveProfile >> id [

	^ id
]

{ #category : 'accessing' }
StliveProfile >> main [

	^ main
]

{ #category : 'sampling' }
StliveProfile >> pause [

	resumedAt ifNil: [ ^ self ].
	microseconds := microseconds + Time microsecondClockValue - resumedAt.
	resumedAt := main := nil.
	sampler pause
]

{ #category : 'sampling' }
StliveProfile >> resumeOn: someProcesses main: aProcessOrNil [

	self pause.
	someProcesses do: [ :each | StliveExecution current setProcessVariable: StliveProfileMark soleInstance to: id in: each ].
	main := aProcessOrNil.
	resumedAt := Time microsecondClockValue.
	sampler resumeWithMain: main
]

{ #category : 'initialization' }
StliveProfile >> setId: aString [

	id := aString.
	sampler := StliveSampler marked: id.
	microseconds := 0
]
