"
I see each write to some objects, in the way that the runtime allows. I let it happen, and tell the StliveObjectWatches. A change is an Array of the object, a field, its old value and its new one.
"
Class {
	#name : 'StliveWriteBarrier',
	#superclass : 'Object',
	#instVars : [
		'watches'
	],
	#category : 'Stlive-Breakpoints',
	#package : 'Stlive-Breakpoints'
}

{ #category : 'instance creation' }
StliveWriteBarrier class >> for: theWatches [

	^ self new setWatches: theWatches
]

{ #category : 'objects' }
StliveWriteBarrier >> add: anObject [

	self subclassResponsibility
]

{ #category : 'objects' }
StliveWriteBarrier >> isReadOnly: anObject [
	"For a reason of its own."

	^ false
]

{ #category : 'objects' }
StliveWriteBarrier >> remove: anObject [

	self subclassResponsibility
]

{ #category : 'initialization' }
StliveWriteBarrier >> setWatches: theWatches [

	watches := theWatches
]

{ #category : 'lifecycle' }
StliveWriteBarrier >> start [

	self subclassResponsibility
]

{ #category : 'lifecycle' }
StliveWriteBarrier >> stop [
	"Also removes every object."

	self subclassResponsibility
]
