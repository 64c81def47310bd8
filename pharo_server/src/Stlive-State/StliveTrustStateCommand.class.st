"
I note that some class-side values are what the present code makes, and that some tests pass without what an earlier run has left.
"
Class {
	#name : 'StliveTrustStateCommand',
	#superclass : 'StliveSyncCommand',
	#category : 'Stlive-State',
	#package : 'Stlive-State'
}

{ #category : 'accessing' }
StliveTrustStateCommand class >> op [

	^ 'state.trust'
]

{ #category : 'executing' }
StliveTrustStateCommand >> executeAlone [

	StliveClassState current trust: (self at: 'keys').
	(self at: 'tests') do: [ :each | StliveAlteredState current doubtedTests remove: each ifAbsent: [  ] ].
	^ nil
]
