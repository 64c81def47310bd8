"
I list the owner's breakpoints by group.
"
Class {
	#name : 'StliveListBreakpointsCommand',
	#superclass : 'StliveCommand',
	#category : 'Stlive-Breakpoints',
	#package : 'Stlive-Breakpoints'
}

{ #category : 'accessing' }
StliveListBreakpointsCommand class >> op [

	^ 'breakpoints.list'
]

{ #category : 'executing' }
StliveListBreakpointsCommand >> execute [

	^ (StliveBreakpoints current groupsOf: (StliveRuns current ownerOf: connection))
		  collect: [ :group | group collect: [ :each | each asJson ] ]
]
