"
I run those of the tests that are not current, and answer how many I left out.
"
Class {
	#name : 'StliveRunAffectedCommand',
	#superclass : 'StliveRunTrackedCommand',
	#category : 'Stlive-Tracking',
	#package : 'Stlive-Tracking'
}

{ #category : 'accessing' }
StliveRunAffectedCommand class >> op [

	^ 'tests.run_affected'
]

{ #category : 'accessing' }
StliveRunAffectedCommand class >> standIn [

	^ nil
]

{ #category : 'executing' }
StliveRunAffectedCommand >> execute [

	| tracking |
	tracking := StliveTestTracking current.
	^ tracking
		  take: [
			  tracking look; distrust: (self at: 'distrusted').
			  (self optional: 'since') ifNotNil: [ :changes | (StliveRevisionChanges from: changes for: tracking) apply ].
			  self executeFor: tracking ]
		  while: [ self goesOn ]
]

{ #category : 'private' }
StliveRunAffectedCommand >> finderClass [

	^ StliveAffectedFinder
]

{ #category : 'private' }
StliveRunAffectedCommand >> run: suites for: observers [
	"What is left to do, such as lifting the marks, has no bearing on the answer."

	| answer |
	answer := super run: suites for: observers.
	(self flag: 'announces_answer') ifTrue: [
		run describeInto: answer.
		connection sendEvent: 'test_results' with: [ { 'results' -> #(  ). 'answer' -> answer } ] ].
	^ answer
]
