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

{ #category : 'limits' }
StliveWriteBarrier >> obstacleIn: anObject [
	"Why I cannot see the ordinary writes to anObject, as a clause, or nil."

	^ nil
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

{ #category : 'limits' }
StliveWriteBarrier >> unseenWritesTo: anObject [
	"A sentence on the unusual writes to anObject that I miss, or nil."

	^ nil
]
