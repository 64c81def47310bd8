"
I have the interpreter compare objects around each instruction that may write to them. It keeps them outside the image, so no snapshot knows.
"
Class {
	#name : 'StliveEmbeddedWriteBarrier',
	#superclass : 'StliveWriteBarrier',
	#category : 'Stlive-Breakpoints-Embedded',
	#package : 'Stlive-Breakpoints-Embedded'
}

{ #category : 'objects' }
StliveEmbeddedWriteBarrier >> add: anObject [

	thisContext watchWritesTo: anObject for: self
]

{ #category : 'events' }
StliveEmbeddedWriteBarrier >> noteChanges: someChanges in: aContext [

	watches tell: (watches critical: [ watches note: someChanges ]) changedBy: aContext
]

{ #category : 'objects' }
StliveEmbeddedWriteBarrier >> remove: anObject [

	thisContext watchWritesTo: anObject for: nil
]

{ #category : 'lifecycle' }
StliveEmbeddedWriteBarrier >> start [
]

{ #category : 'lifecycle' }
StliveEmbeddedWriteBarrier >> stop [

	thisContext watchNoWrites
]
