"
I run those of the tests that are not current, and answer how many I left out.
"
Class {
	#name : 'StliveRunAffectedCommand',
	#superclass : 'StliveRunTestsCommand',
	#instVars : [
		'run'
	],
	#category : 'Stlive-Tracking',
	#package : 'Stlive-Tracking'
}

{ #category : 'accessing' }
StliveRunAffectedCommand class >> op [

	^ 'tests.run_affected'
]

{ #category : 'executing' }
StliveRunAffectedCommand >> execute [

	| tracking |
	tracking := StliveTestTracking current.
	^ tracking
		  take: [
			  tracking look; useTimeLimit: (self optional: 'timeout_ms'); distrust: (self at: 'distrusted').
			  (self optional: 'since') ifNotNil: [ :changes | (StliveRevisionChanges from: changes for: tracking) apply ].
			  run := StliveTrackedRun for: tracking.
			  run during: [ super execute ] ]
		  while: [ self goesOn ]
]

{ #category : 'private' }
StliveRunAffectedCommand >> newObservers [

	^ { run } , super newObservers
]

{ #category : 'private' }
StliveRunAffectedCommand >> suites [

	| suites |
	self forgetFailuresOfRemovedClasses.
	suites := run suitesFor: (self at: 'targets').
	self renewFailedIdsOf: suites.
	^ suites
]
