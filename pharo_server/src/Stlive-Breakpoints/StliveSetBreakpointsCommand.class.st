"
I replace one group of the owner's breakpoints, such as those of a file.
"
Class {
	#name : 'StliveSetBreakpointsCommand',
	#superclass : 'StliveCommand',
	#category : 'Stlive-Breakpoints',
	#package : 'Stlive-Breakpoints'
}

{ #category : 'accessing' }
StliveSetBreakpointsCommand class >> op [

	^ 'breakpoints.set'
]

{ #category : 'executing' }
StliveSetBreakpointsCommand >> execute [

	^ (StliveBreakpoints current
		   set: (self at: 'breakpoints')
		   in: (self at: 'group')
		   of: (StliveRuns current ownerOf: connection)) collect: [ :each | each asJson ]
]
