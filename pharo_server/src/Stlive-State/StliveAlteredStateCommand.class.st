"
I answer the class-side values that other code than a load has changed, and the tests that may pass on what an earlier run has left.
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
		  ('by_tests' -> (state keysChargedTo: 'tests')).
		  ('doubted_tests' -> state doubtedTests asArray) } asDictionary
]
