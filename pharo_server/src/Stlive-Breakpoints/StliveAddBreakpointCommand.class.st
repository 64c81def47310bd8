"
I add one breakpoint to a group of the owner's, whatever other clients do to that group meanwhile.
"
Class {
	#name : 'StliveAddBreakpointCommand',
	#superclass : 'StliveCommand',
	#category : 'Stlive-Breakpoints',
	#package : 'Stlive-Breakpoints'
}

{ #category : 'accessing' }
StliveAddBreakpointCommand class >> op [

	^ 'breakpoints.add'
]

{ #category : 'executing' }
StliveAddBreakpointCommand >> execute [

	^ (StliveBreakpoints current add: (self at: 'breakpoint') to: (self at: 'group') of: (StliveRuns current ownerOf: connection)) asJson
]
