Extension { #name : 'StliveService' }

{ #category : '*Stlive-Runs-Pharo' }
StliveService >> imagePauses [
	"A snapshot is about to be taken, whoever has asked for it."
]

{ #category : '*Stlive-Runs-Pharo' }
StliveService >> imageResumed [
	"The image goes on after a snapshot, and Pharo's start-up actions have run again."
]
