Extension { #name : 'StliveService' }

{ #category : '*Stlive-Runs-Pharo' }
StliveService >> imageResumed [
	"The image goes on after a snapshot, and Pharo's start-up actions have run again."
]
