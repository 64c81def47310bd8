"
I note that some class-side values are what the present code makes.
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
	^ nil
]
