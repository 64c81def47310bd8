Extension { #name : 'StliveService' }

{ #category : '*Stlive-Sync' }
StliveService >> classNamed: oldName renamedTo: newName [
]

{ #category : '*Stlive-Sync' }
StliveService >> editChanged: aKey [
	"The journal's edit at aKey has come, changed or gone."
]

{ #category : '*Stlive-Sync' }
StliveService >> wrapCodeChange: aBlock [
	"aBlock changes code. Answer it, or a block that does more around it."

	^ aBlock
]
