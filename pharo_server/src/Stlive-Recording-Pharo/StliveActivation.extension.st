Extension { #name : 'StliveActivation' }

{ #category : '*Stlive-Recording-Pharo' }
StliveActivation >> at: anIndex put: aValue [
	"Not Object's, which reports to the recorder."

	<primitive: 61>
	^ self primitiveFailed
]
