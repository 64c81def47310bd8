Extension { #name : 'StliveExceptionBreakpoint' }

{ #category : '*Stlive-Past' }
StliveExceptionBreakpoint >> isAtSignalOf: anException [

	^ self matches: anException
]

{ #category : '*Stlive-Past' }
StliveExceptionBreakpoint >> pastScopeAt: aMoment in: aTimeline event: anException [

	^ StlivePastScope on: anException in: (StlivePastKeeper for: (StlivePastObjects in: aTimeline at: aMoment time limit: 0) in: nil)
]
