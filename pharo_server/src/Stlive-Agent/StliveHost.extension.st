Extension { #name : 'StliveHost' }

{ #category : '*Stlive-Agent' }
StliveHost >> postJson: aString to: aUrl headers: aDictionary within: seconds [
	"Answer an Array of the status, the body as text, and the Retry-After header or nil. Signal an Error if no response comes. A redirect is not followed."

	^ self subclassResponsibility
]
