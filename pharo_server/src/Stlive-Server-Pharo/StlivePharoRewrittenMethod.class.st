"
I am a method whose bytecodes a StliveRewriter has made from those of another. No syntax tree compiles to mine, so I answer for source positions through my StlivePharoPcMap, which is one of my literals.
"
Class {
	#name : 'StlivePharoRewrittenMethod',
	#superclass : 'CompiledMethod',
	#type : 'compiledMethod',
	#category : 'Stlive-Server-Pharo',
	#package : 'Stlive-Server-Pharo'
}

{ #category : 'source' }
StlivePharoRewrittenMethod >> ast [

	^ self pcMap base node
]

{ #category : 'source' }
StlivePharoRewrittenMethod >> pcMap [

	^ self literalAt: (StlivePharoPcMap indexIn: self)
]

{ #category : 'source' }
StlivePharoRewrittenMethod >> sourceNodeForPC: aPc [

	^ self pcMap nodeAt: aPc - self initialPC
]
