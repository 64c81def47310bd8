Extension { #name : 'StliveService' }

{ #category : '*Stlive-Sync' }
StliveService >> classNamed: oldName renamedTo: newName [
]

{ #category : '*Stlive-Sync' }
StliveService >> classesCreated [
	"By the load that has just ended."
]

{ #category : '*Stlive-Sync' }
StliveService >> codeChanged: aDefinition was: aTextOrNil [
	"By a load or in the image. Not sent for the members of a class that the same load has created."
]

{ #category : '*Stlive-Sync' }
StliveService >> editChanged: aKey [
	"The journal's edit at aKey has come, changed or gone."
]

{ #category : '*Stlive-Sync' }
StliveService >> initializerRanLate: aDefinition [
	"A class-side initialize has got through, and not in the image's first load."
]

{ #category : '*Stlive-Sync' }
StliveService >> wrapCodeChange: aBlock [
	"aBlock changes code. Answer it, or a block that does more around it."

	^ aBlock
]

{ #category : '*Stlive-Sync' }
StliveService >> wrapInitializer: aDefinition in: aBlock [
	"aBlock runs a class-side initialize. Answer it, or a block that does more around it."

	^ aBlock
]

{ #category : '*Stlive-Sync' }
StliveService >> wrapSetUp: aBlock [
	"aBlock is a part of a load that may change class-side values. Answer it, or a block that does more around it."

	^ aBlock
]
