"
I answer the class-side state that may be older than the code which makes it.
"
Class {
	#name : 'StliveSuspectStateCommand',
	#superclass : 'StliveSyncCommand',
	#category : 'Stlive-State',
	#package : 'Stlive-State'
}

{ #category : 'accessing' }
StliveSuspectStateCommand class >> op [

	^ 'state.suspects'
]

{ #category : 'executing' }
StliveSuspectStateCommand >> executeAlone [

	^ (StliveStateCheck on: StliveClassState current) suspectsWithPackageOrder: (self at: 'package_order')
]
