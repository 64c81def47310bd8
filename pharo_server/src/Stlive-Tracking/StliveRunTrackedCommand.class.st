"
I run all the tests that are asked for, and trace them if I can: when they are the application's, and no other tracked run is under way. A run of single tests is not traced, since marking all methods would take far longer than it.
"
Class {
	#name : 'StliveRunTrackedCommand',
	#superclass : 'StliveRunTestsCommand',
	#instVars : [
		'run'
	],
	#category : 'Stlive-Tracking',
	#package : 'Stlive-Tracking'
}

{ #category : 'accessing' }
StliveRunTrackedCommand class >> op [

	^ 'tests.run_tracked'
]

{ #category : 'accessing' }
StliveRunTrackedCommand class >> standIn [

	^ StliveRunTestsCommand
]

{ #category : 'executing' }
StliveRunTrackedCommand >> execute [

	| tracking |
	self isWorthTracking ifFalse: [ ^ super execute ].
	tracking := StliveTestTracking current.
	^ tracking
		  take: [
			  tracking look.
			  self executeFor: tracking ]
		  ifTaken: [ super execute ]
]

{ #category : 'executing' }
StliveRunTrackedCommand >> executeFor: aTracking [

	run := StliveTrackedRun for: aTracking finder: (self finderClass for: aTracking timeLimit: (self optional: 'timeout_ms')).
	^ run during: [ super execute ]
]

{ #category : 'private' }
StliveRunTrackedCommand >> finderClass [

	^ StliveTrackedFinder
]

{ #category : 'private' }
StliveRunTrackedCommand >> isOfApplication: aTarget [

	^ aTarget class == StliveTestTarget and: [
		  StliveOrigins current isApplicationPackage:
			  ((StliveTestFinder new testClassNamed: aTarget name) ifNil: [ aTarget name ] ifNotNil: [ :class | class package name ]) ]
]

{ #category : 'private' }
StliveRunTrackedCommand >> isWorthTracking [

	| targets |
	(self flag: 'only_failed') ifTrue: [ ^ false ].
	targets := (self at: 'targets') collect: [ :each | StliveTestTarget from: each ].
	^ targets isEmpty or: [ (targets allSatisfy: [ :each | self isOfApplication: each ]) and: [ targets anySatisfy: [ :each | each selector isNil ] ] ]
]

{ #category : 'private' }
StliveRunTrackedCommand >> newObservers [

	^ run ifNil: [ super newObservers ] ifNotNil: [ { run } , super newObservers ]
]

{ #category : 'private' }
StliveRunTrackedCommand >> suites [

	| suites |
	run ifNil: [ ^ super suites ].
	self forgetFailuresOfRemovedClasses.
	suites := run suitesFor: (self at: 'targets').
	self renewFailedIdsOf: suites.
	^ suites
]
