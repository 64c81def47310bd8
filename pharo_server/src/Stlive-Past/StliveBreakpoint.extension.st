Extension { #name : 'StliveBreakpoint' }

{ #category : '*Stlive-Past' }
StliveBreakpoint >> conditionSource [

	^ self at: 'condition'
]

{ #category : '*Stlive-Past' }
StliveBreakpoint >> isAtSignalOf: anException [

	^ false
]

{ #category : '*Stlive-Past' }
StliveBreakpoint >> isAtStatement: aRange of: aMethod [

	^ false
]

{ #category : '*Stlive-Past' }
StliveBreakpoint >> pastObjectsIn: aTimeline [
	"Those whose changes may concern me."

	^ #(  )
]

{ #category : '*Stlive-Past' }
StliveBreakpoint >> pastScopeAt: aMoment in: aTimeline event: aValue [
	"For my condition."

	^ StlivePastScope at: aMoment of: aTimeline stop: nil
]

{ #category : '*Stlive-Past' }
StliveBreakpoint >> stopsThePastOf: aRun [
	"A logpoint has logged already, and hits were counted when they happened."

	^ id ~= 0 and: [ self isVerified and: [ log isNil and: [ aRun owner == owner or: [ owner isGlobal ] ] ] ]
]
