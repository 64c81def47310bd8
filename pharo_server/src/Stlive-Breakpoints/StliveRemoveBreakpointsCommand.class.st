"
I remove the owner's breakpoints with the given ids or, without ids, all of them, and put its exception filters back to the defaults. I answer the ids of those that there were.
"
Class {
	#name : 'StliveRemoveBreakpointsCommand',
	#superclass : 'StliveCommand',
	#category : 'Stlive-Breakpoints',
	#package : 'Stlive-Breakpoints'
}

{ #category : 'accessing' }
StliveRemoveBreakpointsCommand class >> op [

	^ 'breakpoints.remove'
]

{ #category : 'executing' }
StliveRemoveBreakpointsCommand >> execute [

	| ids removed |
	ids := self optional: 'ids'.
	(ids isNil or: [ ids isArray ]) ifFalse: [ StliveError code: 'bad_request' message: 'The ids must be a list of numbers.' ].
	ids ifNil: [ (StliveRuns current ownerOf: connection) stopOnDefaults ].
	removed := StliveBreakpoints current
		           removeOf: (StliveRuns current ownerOf: connection)
		           suchThat: [ :each | ids isNil or: [ ids includes: each id ] ].
	^ (removed collect: [ :each | each id ]) sorted
]
