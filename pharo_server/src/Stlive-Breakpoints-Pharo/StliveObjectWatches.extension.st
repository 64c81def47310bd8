Extension { #name : 'StliveObjectWatches' }

{ #category : '*Stlive-Breakpoints-Pharo' }
StliveObjectWatches >> imagePauses [
	"No object may be read-only for my sake in a snapshot."

	self critical: [ self lower ]
]

{ #category : '*Stlive-Breakpoints-Pharo' }
StliveObjectWatches >> imageResumed [

	self critical: [ self raise ]
]
