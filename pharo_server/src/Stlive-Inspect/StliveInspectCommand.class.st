"
I am a question about the object behind a reference.
"
Class {
	#name : 'StliveInspectCommand',
	#superclass : 'StliveCommand',
	#category : 'Stlive-Inspect',
	#package : 'Stlive-Inspect'
}

{ #category : 'private' }
StliveInspectCommand >> ask: aBlock [
	"Evaluate aBlock, which runs the object's own code."

	^ StliveGuard
		  value: aBlock
		  within: 20000
		  ifFailed: [ :failure | StliveError code: 'failed' message: 'The object''s own code failed: ' , failure ]
		  ifStuck: [ StliveError code: 'timeout' message: 'The object''s own code did not end in 20 seconds.' ]
]

{ #category : 'accessing' }
StliveInspectCommand >> objectAt: aKey [

	^ (StliveHandles current at: (self at: aKey) kindOf: StliveView) object
]

{ #category : 'accessing' }
StliveInspectCommand >> printer [

	^ StlivePrinter limit: (self at: 'print_limit')
]
