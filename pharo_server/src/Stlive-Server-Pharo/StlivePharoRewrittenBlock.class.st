"
I am a block of a StlivePharoRewrittenMethod.
"
Class {
	#name : 'StlivePharoRewrittenBlock',
	#superclass : 'CompiledBlock',
	#type : 'compiledMethod',
	#category : 'Stlive-Server-Pharo',
	#package : 'Stlive-Server-Pharo'
}

{ #category : 'source' }
StlivePharoRewrittenBlock >> pcMap [

	^ self literalAt: (StlivePharoPcMap indexIn: self)
]

{ #category : 'source' }
StlivePharoRewrittenBlock >> sourceNodeForPC: aPc [

	^ self pcMap nodeAt: aPc - self initialPC
]

{ #category : 'source' }
StlivePharoRewrittenBlock >> sourceNodeInOuter [

	^ self pcMap base node
]
