Extension { #name : 'StliveEventChunk' }

{ #category : '*Stlive-Recording-Pharo' }
StliveEventChunk >> at: anIndex put: aValue [
	"Not Object's, which reports to the recorder."

	<primitive: 61>
	^ self primitiveFailed
]
