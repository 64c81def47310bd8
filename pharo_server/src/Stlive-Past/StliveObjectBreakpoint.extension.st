Extension { #name : 'StliveObjectBreakpoint' }

{ #category : '*Stlive-Past' }
StliveObjectBreakpoint >> isChangedBy: aSite in: aTimeline [

	^ true
]

{ #category : '*Stlive-Past' }
StliveObjectBreakpoint >> pastObjectsIn: aTimeline [

	^ aTimeline states partsOf: object first
]

{ #category : '*Stlive-Past' }
StliveObjectBreakpoint >> pastScopeAt: aMoment in: aTimeline event: aValue [

	^ StlivePastScope on: object first in: (StlivePastKeeper for: (StlivePastObjects in: aTimeline at: aMoment time limit: 0) in: nil)
]
