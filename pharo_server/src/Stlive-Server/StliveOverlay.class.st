"
I make very many methods report that they are entered, for a short while. Unlike probes, I compile nothing and move no blocks, so I can come and go with each run of tests. StliveInstrumentation puts me on top of whatever is installed.
"
Class {
	#name : 'StliveOverlay',
	#superclass : 'Object',
	#category : 'Stlive-Server',
	#package : 'Stlive-Server'
}

{ #category : 'instrumenting' }
StliveOverlay >> lift [

	self subclassResponsibility
]

{ #category : 'instrumenting' }
StliveOverlay >> put [

	self subclassResponsibility
]
