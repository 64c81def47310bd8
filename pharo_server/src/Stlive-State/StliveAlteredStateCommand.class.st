"
I answer the class-side values that other code than a load has changed, and the tests that may pass on what a failed run has left.
"
Class {
	#name : 'StliveAlteredStateCommand',
	#superclass : 'StliveSyncCommand',
	#category : 'Stlive-State',
	#package : 'Stlive-State'
}

{ #category : 'accessing' }
StliveAlteredStateCommand class >> op [

	^ 'state.alterations'
]

{ #category : 'executing' }
StliveAlteredStateCommand >> executeAlone [

	| state |
	state := StliveAlteredState current update.
	^ {
		  ('by_other_code' -> (state keysChargedTo: 'other code')).
		  ('by_failed_run' -> (state keysChargedTo: 'failed run')).
		  ('doubted_tests' -> state doubtedTests asArray) } asDictionary
]
