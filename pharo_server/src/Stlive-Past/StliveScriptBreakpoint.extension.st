Extension { #name : 'StliveScriptBreakpoint' }

{ #category : '*Stlive-Past' }
StliveScriptBreakpoint >> isAtStatement: aRange of: aMethod [

	^ aMethod isDoIt and: [ (self probeIn: aMethod) ifNil: [ false ] ifNotNil: [ :found | found range first = aRange first ] ]
]
