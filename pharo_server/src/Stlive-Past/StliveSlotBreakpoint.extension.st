Extension { #name : 'StliveSlotBreakpoint' }

{ #category : '*Stlive-Past' }
StliveSlotBreakpoint >> isChangedBy: aSite in: aTimeline [

	^ aSite class ~~ SmallInteger and: [
		  aSite kind == #slot and: [
			  (StlivePlace in: object first at: (self at: 'slot') asSymbol)
				  isChangedBy: aSite
				  old: nil
				  slotNames: (aTimeline states objects slotNamesOf: (StliveExecution current classOf: object first)) ] ]
]

{ #category : '*Stlive-Past' }
StliveSlotBreakpoint >> pastObjectsIn: aTimeline [

	^ object
]
